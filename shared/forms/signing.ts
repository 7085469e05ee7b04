import * as z from 'zod';

export const signingForm = z.object({ isSignedElsewhere: z.boolean() });

export const signedCopyForm = z.object({ isRemoved: z.boolean() });

export const signingView = z.object({
  isSigned: z.boolean(),
  isSignedElsewhere: z.boolean(),
  copies: z.array(
    z.object({
      id: z.uuid(),
      fileName: z.string(),
      size: z.number(),
      isFromCustomer: z.boolean(),
      memberName: z.string().nullable(),
      createdAt: z.date(),
      removedAt: z.date().nullable(),
    }),
  ),
});
export type Signing = z.infer<typeof signingView>;

/** What the holder of the link sees: the names of the files that came through it, and never their content. */
export const customerSigningView = z.object({
  isSigned: z.boolean(),
  copies: z.array(z.object({ id: z.uuid(), fileName: z.string(), createdAt: z.date() })),
});
export type CustomerSigning = z.infer<typeof customerSigningView>;
