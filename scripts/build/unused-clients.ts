// What supabase-js gets, in a built page, in place of the parts that it always carries and no page
// uses. They would be a seventh of a server's first screen. A screen that needs a client imports its
// package, such as @supabase/realtime-js, and is given the real thing.

function leftOut(): never {
  throw new Error('This client is left out of the build. See scripts/build/unused-clients.ts.');
}

export class RealtimeClient {
  channel = leftOut;
  /** supabase-js calls this whenever the session changes. */
  setAuth = () => Promise.resolve();
}

export class StorageClient {
  from = leftOut;
}

export class StorageApiError extends Error {}

// Edge Functions.
export {
  leftOut as FunctionRegion,
  leftOut as FunctionsClient,
  leftOut as FunctionsError,
  leftOut as FunctionsFetchError,
  leftOut as FunctionsHttpError,
  leftOut as FunctionsRelayError,
};

// Passkeys.
export class WebAuthnApi {
  register = leftOut;
  authenticate = leftOut;
}

export {
  leftOut as browserSupportsWebAuthn,
  leftOut as createCredential,
  leftOut as deserializeCredentialCreationOptions,
  leftOut as deserializeCredentialRequestOptions,
  leftOut as getCredential,
  leftOut as serializeCredentialCreationResponse,
  leftOut as serializeCredentialRequestResponse,
  leftOut as webAuthnAbortService,
};

// Signing in with a wallet.
export {
  leftOut as createSiweMessage,
  leftOut as fromHex,
  leftOut as getAddress,
  leftOut as toHex,
};
