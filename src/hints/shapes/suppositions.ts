import { membership } from '../proof/deduction';
import { cellsText } from '../proof/phrases';
import { fillingsOf } from '../cages/fillings';
import { supposeEach } from '../cages/suppositions';

export const shapeSuppositions = supposeEach(
  (k, cage) => fillingsOf(k, cage).fits,
  (k, { id }, { shape }) => {
    const added = shape.filter((cell) => !k.notes[id].known.includes(cell));
    const cells = cellsText(k, added);
    return {
      supposed: membership(id, added, true),
      refuted: () =>
        added.length === 1
          ? membership(id, added, false)
          : [{ type: 'struck-shape', cage: id, cells: [...shape] }],
      is: `takes ${cells}`,
      isNot: added.length === 1 ? `does not take ${cells}` : 'does not have that shape',
    };
  },
);
