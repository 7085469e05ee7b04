import type { Block, Letter } from './blocks';

const indent = (text: string, prefix: string): string => text.replaceAll('\n', `\n${prefix}`);

function blockText(block: Block): string {
  switch (block.type) {
    case 'quote':
      return `> ${indent(block.text, '> ')}`;
    case 'details':
      return block.rows.map(({ label, value }) => `${label}: ${indent(value ?? '', '  ')}`).join('\n');
    case 'list':
      return block.items.map(({ text, url }) => `- ${indent(url ? `${text}\n${url}` : text, '  ')}`).join('\n');
    case 'button':
      return `${block.text}:\n${block.url}`;
    default:
      return block.text;
  }
}

export function renderText({ blocks, footer }: Letter): string {
  return `${blocks.map(blockText).join('\n\n')}\n\n-- \n${footer.join('\n')}\n`;
}
