import type { Block, Detail, Letter } from './blocks';

// The site's light theme. Mail programs drop most of a style sheet, so it is inline, and the layout is tables.
const GROUND = '#F3F6F4';
const INK = '#0B1A1C';
const MUTED = '#455C5E';
const LINE = '#CBD7D3';
const ACCENT = '#F2C230';
const LINK = '#745700';
const FONT = "font-family:Archivo,'Helvetica Neue',Helvetica,Arial,sans-serif";
const WRAP = 'overflow-wrap:anywhere;word-break:break-word';
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const lines = (text: string): string => escapeHtml(text).replace(/\r?\n/g, '<br>');

function link(text: string, url: string | undefined, style = `color:${LINK}`): string {
  if (!url || !/^(https?|mailto|tel):/i.test(url)) return lines(text);
  return `<a href="${escapeHtml(url)}" style="${style}">${lines(text)}</a>`;
}

function detailRow({ label, value, url }: Detail): string {
  const cell = `border-bottom:1px solid ${LINE};vertical-align:top;text-align:left;line-height:22px`;
  return `<tr><th scope="row" width="32%" style="${cell};padding:10px 12px 10px 0;font-size:14px;font-weight:400;color:${MUTED}">${escapeHtml(label)}</th>
<td style="${cell};padding:10px 0;font-size:15px;${WRAP}">${link(value ?? '', url)}</td></tr>`;
}

function blockHtml(block: Block, index: number): string {
  switch (block.type) {
    case 'heading':
      return index === 0
        ? `<h1 style="margin:0 0 16px;font-size:24px;line-height:30px;font-weight:600">${lines(block.text)}</h1>`
        : `<h2 style="margin:24px 0 8px;font-size:17px;line-height:24px;font-weight:600">${lines(block.text)}</h2>`;
    case 'paragraph':
      return `<p style="margin:0 0 16px">${lines(block.text)}</p>`;
    case 'quote':
      return `<blockquote style="margin:0 0 20px;padding:12px 16px;background:${GROUND};font-size:15px">${lines(block.text)}</blockquote>`;
    case 'note':
      return `<p style="margin:0 0 16px;font-size:14px;line-height:21px;color:${MUTED}">${lines(block.text)}</p>`;
    case 'details':
      return `<table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 20px;border-top:1px solid ${LINE};${FONT};color:${INK}">${block.rows.map(detailRow).join('\n')}</table>`;
    case 'list':
      return `<ul style="margin:0 0 20px;padding:0 0 0 20px">${block.items.map(({ text, url }) => `<li style="margin:0 0 4px">${link(text, url)}</li>`).join('\n')}</ul>`;
    case 'button':
      return `<table ${TABLE} style="margin:4px 0 20px"><tr><td bgcolor="${ACCENT}" style="${WRAP};border:1px solid ${INK};border-radius:2px;mso-padding-alt:12px 20px">${link(block.text, block.url, `display:inline-block;padding:12px 20px;${FONT};font-size:16px;line-height:20px;font-weight:600;color:${INK};text-decoration:none`)}</td></tr></table>`;
  }
}

/** Loads nothing: no image, font or tracker. */
export function renderHtml({ subject, language, brand, blocks, footer }: Letter): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light">
<title>${escapeHtml(subject)}</title>
</head>
<body style="margin:0;background:${GROUND}">
<table ${TABLE} width="100%" bgcolor="${GROUND}"><tr><td align="center" style="padding:16px 8px">
<!--[if mso]><table ${TABLE} width="600"><tr><td><![endif]-->
<table ${TABLE} width="100%" style="max-width:600px;table-layout:fixed;text-align:left">
<tr><td bgcolor="${INK}" style="padding:18px 24px;border-bottom:3px solid ${ACCENT};${FONT};font-size:20px;line-height:26px;font-weight:600;letter-spacing:0.02em;color:#EDF2EE;${WRAP}">${escapeHtml(brand)}</td></tr>
<tr><td bgcolor="#FFFFFF" style="padding:28px 24px 12px;border:1px solid ${LINE};border-top:0;${FONT};font-size:16px;line-height:25px;color:${INK};${WRAP}">
${blocks.map(blockHtml).join('\n')}
</td></tr>
<tr><td style="padding:16px 24px;${FONT};font-size:13px;line-height:20px;color:${MUTED};${WRAP}">${lines(footer.join('\n'))}</td></tr>
</table>
<!--[if mso]></td></tr></table><![endif]-->
</td></tr></table>
</body>
</html>
`;
}
