import { type ComponentProps, type MouseEvent, type ReactNode, use } from 'react';
import { Link as RouterLink } from 'wouter';
import { onIntent, PreloadContext } from '@/lib/intent';
import { scrollToSection } from '@/lib/scroll';

export type LinkProps = ComponentProps<'a'> & { href: string };

/**
 * A page (`/soc`) is reached in the visitor's language and loaded on intent, a section (`#modules`) is scrolled to,
 * and anything else (`mailto:`, `/api/…`, another site) is left to the browser.
 */
export function Link({ href, ...props }: LinkProps): ReactNode {
  const preload = use(PreloadContext);
  if (href.startsWith('#')) {
    return (
      <a
        href={href}
        {...props}
        onClick={(event) => {
          props.onClick?.(event);
          event.preventDefault();
          scrollToSection(href.slice(1));
        }}
      />
    );
  }
  if (!href.startsWith('/') || href.startsWith('/api/')) return <a href={href} {...props} />;
  return (
    <RouterLink
      href={href}
      {...onIntent(() => preload(href))}
      {...props}
      onClick={(event: MouseEvent<HTMLAnchorElement>) => {
        props.onClick?.(event);
        if (event.currentTarget.href !== location.href) return;
        // A link to the page in view goes to its top, and adds no step to the history.
        event.preventDefault();
        scrollTo(0, 0);
      }}
    />
  );
}
