/**
 * Runs `act` once the visitor has pointed at, touched, scrolled or typed in the page, which the page's inline script
 * notices. Answers with the way to call it off.
 */
export function whenEngaged(act: () => void): () => void {
  if ('engaged' in document.documentElement.dataset) act();
  else addEventListener('engaged', act, { once: true });
  return () => removeEventListener('engaged', act);
}
