import type { Block } from './blocks';
import { escapeHtml } from './render-html';

/** A member's own words. Only the text is sent: the HTML is for reading it in the outbox. */
export function renderPlain(blocks: Block[]): { html: string; text: string } {
  const text = blocks.flatMap((block) => ('text' in block ? block.text : [])).join('\n\n');
  const style = 'white-space:pre-wrap;overflow-wrap:anywhere;font:16px/1.5 sans-serif;background:#fff;color:#000';
  return { text, html: `<!doctype html><meta charset="utf-8"><body style="${style}">${escapeHtml(text)}</body>` };
}
