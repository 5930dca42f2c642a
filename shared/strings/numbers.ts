type Plurals = Partial<Record<Intl.LDMLPluralRule, string>>;

/** Numbers, plurals and lists as the language `tag` writes them. */
export function numbersIn(tag: string) {
  const plurals = new Intl.PluralRules(tag);
  const percents = new Intl.NumberFormat(tag, { style: "percent" });
  const decimals = [1, 2].map(
    (digits) =>
      new Intl.NumberFormat(tag, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return {
    /** A plural form that is not among the `forms` adds an s. */
    count: (n: number, one: string, forms: Plurals = {}): string =>
      `${n} ${{ one, ...forms }[plurals.select(n)] ?? `${one}s`}`,
    decimal: (value: number, digits: 1 | 2): string => decimals[digits - 1]!.format(value),
    percent: (share: number): string => percents.format(share),
    list: (items: readonly string[]): string => new Intl.ListFormat(tag).format(items),
  };
}
