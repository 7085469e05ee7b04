/** An Italian partita IVA: eleven digits, the last of them a Luhn check digit. */
export function isVatNumber(text: string): boolean {
  if (!/^\d{11}$/.test(text) || /^0+$/.test(text)) return false;
  const weighted = [...text].map((digit, index) => Number(digit) * (index % 2 === 1 ? 2 : 1));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Drops the label, country code and separators with which a partita IVA is printed: "P.IVA IT 123.456.789-03". */
export function tidyVatNumber(text: string): string {
  return text.replace(/[\s.:/–-]/g, '').replace(/^(P(artita)?I(VA)?|VAT(no|number)?)?(IT)?(?=\d)/i, '');
}
