/**
 * Open Rules has no pigeon kind, so a file that uses ours defines it. Our reader goes by the id alone. Their checker
 * must prove each index within its list in two steps, so every index ranges over an interval of that list's length.
 */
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
    ∧ (∀j∈[0,|cages|): j!=i → s∩chosen[j]=∅) ∧ (sum l∈loops: count k∈l: k=i)=1)
    ∧ (∀l∈loops: |l|>=2 ∧ (∀t∈[0,|l|): ∃x,y∈[0,|cages|): x=l[t] ∧ y=l[(t+1) mod |l|]
    ∧ (∃p,q,u,v∈chosen[x]: |{p,q,u,v}|=4 ∧ sum_D(chosen[y])=10×D(u)+D(v)
    ∧ (∃c∈chosen[y]: row(c)+1=D(p) ∧ col(c)+1=D(q)))))
    ∧ (if (∀k∈cages: ¬present(k.label)) then |loops|<=1
    else ∀l∈loops: ∀t∈[0,|l|): ∃x∈[0,|cages|): x=l[t] ∧ (let m=cages[x].label;
    if t<2 then present(m) ∧ unwrap(m).cages=|l|
    ∧ unwrap(m).total=(sum k∈[0,|cages|): (if k∈l then sum_D(chosen[k]) else 0)) else ¬present(m)))
  example: "Satisfies: a cage holding 3,5,1,7 is followed by a cage that contains r3c5 and sums to 17. Breaks: that cage sums to 18."`;
