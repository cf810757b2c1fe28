// A formula as a tree. Each node knows how many characters come before it.
import type { Rational } from './numbers';

export interface Type {
  name: string;
  /** Of a collection, or of what is optional. */
  item?: Type;
  fields?: [name: string, type: Type][];
  members?: string[];
}

export interface Binder {
  name: string;
  type?: Type;
}

/** In its plain spelling. */
export interface Sign {
  text: string;
  at: number;
}

export type Fold = 'forall' | 'exists' | 'sum' | 'product' | 'count';

export type Node = { at: number } & (
  | { is: 'literal'; value: Rational | boolean | string }
  | { is: 'name'; name: string }
  /** Operands with signs of one strength between them. */
  | { is: 'chain'; parts: Node[]; signs: Sign[] }
  | { is: 'minus' | 'not' | 'size' | 'floor' | 'call' | 'index' | 'if' | 'set'; parts: Node[] }
  | { is: 'field'; parts: Node[]; name: string }
  | { is: 'interval'; parts: Node[]; closed: boolean }
  /** Its binders stand for members of `domain` in each of `inside`. A `let` binds one to the domain itself. */
  | { is: Fold | 'let' | 'lambda' | 'set-of' | 'list-of'; binders: Binder[]; domain?: Node; inside: Node[] }
);

export type NodeOf<Kind extends Node['is']> = Node & { is: Kind };
