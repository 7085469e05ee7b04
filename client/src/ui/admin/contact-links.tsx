import type { ReactNode } from 'react';

/** An address may hold `?` and `&`, which would otherwise add headers to the mail. */
export function EmailLink({ email }: { email: string }): ReactNode {
  return (
    <a className="link" href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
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
