import type { ReactNode } from 'react';

/** An address may hold `?` and `&`, which would otherwise add headers to the mail. */
export function mailtoHref(email: string, subject?: string): string {
  const address = encodeURIComponent(email).replace('%40', '@');
  return subject ? `mailto:${address}?subject=${encodeURIComponent(subject)}` : `mailto:${address}`;
}

export function EmailLink({ email }: { email: string }): ReactNode {
  return (
    <a className="link" href={mailtoHref(email)}>
      {email}
    </a>
  );
}

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return (
    <a className="link" href={`tel:${phone.replace(/[^\d+]/g, '')}`}>
      {phone}
    </a>
  );
}
