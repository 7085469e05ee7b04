import { type RefObject, useEffect, useState } from 'react';
import { findMatches } from './find-matches';

function rangesIn(root: Element, q: string): Range[] {
  const nodes: Node[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const parts = nodes.map((node) => node.nodeValue ?? (['BR', 'P', 'ARTICLE'].includes(node.nodeName) ? '\n' : ''));
  return findMatches(parts, q).map(({ start, end }) => {
    const range = new Range();
    range.setStart(nodes[start.part] as Node, start.offset);
    range.setEnd(nodes[end.part] as Node, end.offset);
    return range;
  });
}

/** Marks the searched words as the highlight `cv-match`, which leaves the text's own elements as they are. */
export function useMarks(root: RefObject<Element | null>, q: string): Range[] {
  const [ranges, setRanges] = useState<Range[]>([]);
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    function mark(within: Element): void {
      const found = q ? rangesIn(within, q) : [];
      setRanges(found);
      // Browsers from before 2025 may have no highlights. They still count the matches and scroll to them.
      CSS.highlights?.set('cv-match', new Highlight(...found));
    }
    mark(element);
    const changes = new MutationObserver(() => mark(element));
    changes.observe(element, { childList: true, subtree: true });
    return () => {
      changes.disconnect();
      CSS.highlights?.delete('cv-match');
    };
  }, [root, q]);
  return ranges;
}
