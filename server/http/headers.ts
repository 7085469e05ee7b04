import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '../platform/config';
import { BOOT_SCRIPT_HASH } from './pages/boot-script';

const SELF = "'self'";
const NONE = "'none'";

function headers({ isHttps }: Config, isPreview: boolean): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        scriptSrc: [SELF, BOOT_SCRIPT_HASH],
        // The stylesheet is inlined, and the dialogs set styles of their own.
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:', 'blob:'],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [isPreview ? NONE : SELF],
        frameAncestors: [isPreview ? SELF : NONE],
        ...(isHttps && { upgradeInsecureRequests: [] }),
      },
    },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Addresses with a token reach no other site. `no-referrer` would also blank the Origin of our own form posts.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: isPreview ? 'sameorigin' : 'deny' },
  });
}

export const securityHeaders = (config: Config): RequestHandler => headers(config, false);

/** The preview of a draft is the one document that may be framed, and only by the site itself. It sends no form. */
export const previewHeaders = (config: Config): RequestHandler => headers(config, true);
