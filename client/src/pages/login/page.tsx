import type { ReactNode } from 'react';
import { LinkRequestForm } from '@/features/auth/link-request-form';
import { useAuthMessages } from '@/features/auth/messages';
import { SignIn } from '@/features/auth/sign-in';
import { usePageHead } from '@/lib/page-head';
import { Container } from '@/ui/section';

export function Page(): ReactNode {
  const t = useAuthMessages();
  usePageHead({ title: t.title });
  return (
    <Container className="min-h-[70dvh] py-12 md:py-20">
      <div className="mx-auto max-w-lg">
        <h1 className="type-h2">{t.title}</h1>
        <p className="mt-4 text-muted">{t.lead}</p>
        <SignIn byMail={<LinkRequestForm />} />
      </div>
    </Container>
  );
}
