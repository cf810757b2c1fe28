function listed(type: Intl.ListFormatType): (items: readonly (string | number)[]) => string {
  const format = new Intl.ListFormat('en-GB', { type });
  return (items) => format.format(items.map(String));
}

/** "1, 2 and 3". */
export const allOf = listed('conjunction');

/** "1, 2 or 3". */
export const oneOf = listed('disjunction');
