/** Answers whether the text was copied. Plain http has no clipboard, so `shown` is then selected, to be copied by hand. */
export async function copyText(text: string, shown?: Node | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shown) getSelection()?.selectAllChildren(shown);
    return false;
  }
}
