// biome-ignore-all lint/suspicious/noArrayIndexKey: the parts of a clause have no identity but their place
import { type Block, blocksOf, runsOf } from '@shared/rules/clause-body';
import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { Points } from '@/ui/points';
import { Register } from '@/ui/register';

/** Editors paste what the address bar shows: a page with its `/en`, or a file, which the router doesn't know. */
function ClauseLink({ href, text }: { href: string; text: string }): ReactNode {
  const Anchor = /^\/[^?#]*\./.test(href) ? 'a' : Link;
  return (
    <Anchor href={Anchor === 'a' ? href : href.replace(/^\/en(\/|\b(?![-\w]))/, '/')} className="link">
      {text}
    </Anchor>
  );
}

function withLinks(line: string): ReactNode {
  return runsOf(line).map(({ text, href }, index) =>
    href ? <ClauseLink key={index} href={href} text={text} /> : text,
  );
}

function ClauseBlock({ block }: { block: Block }): ReactNode {
  if ('paragraph' in block) return <p>{withLinks(block.paragraph)}</p>;
  if ('points' in block) {
    return <Points items={block.points.map((text, index) => ({ id: String(index), text: withLinks(text) }))} />;
  }
  const entries = block.entries.map(({ term, text }, index) => ({ id: String(index), term, text: withLinks(text) }));
  return <Register entries={entries} className="text-base" />;
}

export function ClauseBody({ body }: { body: string }): ReactNode {
  return blocksOf(body).map((block, index) => <ClauseBlock key={index} block={block} />);
}
