/** Open Rules has no pigeon kind, so a file that uses ours defines it. Our reader goes by the id alone. */
export const PIGEON_DEFINITION = `- id: pigeon-loops
  name: Pigeon Cage loops
  class: existential
  parameters:
    cages:
      type: "list<record{clue:cell,known:set<cell>,label:optional<record{cages:position,total:number}>}>"
      description: Each cage's first cell in reading order, its known cells and its loop label.
    free:
      type: set<cell>
      description: Cells that belong to no pigeon cage.
      allow_empty: true
  definition: Each four-cell cage holds different digits that spell, in any order, the row and column of a cell in the next cage and the two digits of that cage's sum. Two consecutive cages of each loop show its length and total.
  maths: >-
    ∃chosen:list<set<cell>>: ∃loops:list<list<position>>: |chosen|=|cages|
    ∧ (∀i∈[0,|cages|): let s=chosen[i]; |s|=4 ∧ s⊆C ∧ connected(s) ∧ distinct_D(s) ∧ cages[i].known⊆s ∧ s∩free=∅
    ∧ cages[i].clue∈s ∧ (∀c∈s: cellIndex(cages[i].clue)<=cellIndex(c))
    ∧ (∀j∈[0,i): s∩chosen[j]=∅) ∧ (sum l∈loops: count k∈l: k=i)=1)
    ∧ (∀l∈loops: |l|>=2 ∧ ∀t∈[0,|l|): let a=chosen[l[t]]; let b=chosen[l[if t+1=|l| then 0 else t+1]];
    ∃p,q,u,v∈a: |{p,q,u,v}|=4 ∧ boardCell(D(p)-1,D(q)-1)∈b ∧ sum_D(b)=10×D(u)+D(v))
    ∧ (if (∀k∈cages: ¬present(k.label)) then |loops|=1 else ∀l∈loops: ∀t∈[0,|l|): let m=cages[l[t]].label;
    if t<2 then present(m) ∧ unwrap(m).cages=|l| ∧ unwrap(m).total=(sum k∈l: sum_D(chosen[k])) else ¬present(m))
  example: "Satisfies: a cage holding 3,5,1,7 is followed by a cage that contains r3c5 and sums to 17. Breaks: that cage sums to 18."`;
