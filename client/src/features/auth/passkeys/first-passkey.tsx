import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { EnrolForm } from './enrol-form';
import { usePasskeyMessages } from './messages';

/** All that the admin shows to a session that may only enrol. */
export function FirstPasskey({ email }: { email: string }): ReactNode {
  const t = usePasskeyMessages().first;
  return (
    <section className="mt-2 w-full border-t pt-8 md:pt-14">
      <div className="mx-auto max-w-md">
        <h2 className="type-h2">{t.title}</h2>
        <p className="mt-4 mb-8 text-base text-muted">{t.text}</p>
        <EnrolForm mode="required" action={t.action} variant="primary" />
        <p className="mt-10 border-t pt-4 text-sm text-muted wrap-anywhere">
          {email} ·{' '}
          <Link className="link" href="/api/logout">
            {t.signOut}
          </Link>
        </p>
      </div>
    </section>
  );
}
