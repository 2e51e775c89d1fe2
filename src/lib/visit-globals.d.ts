// Not in every browser, nor in TypeScript's DOM types.
interface Navigator {
  readonly globalPrivacyControl?: boolean;
}

interface Window {
  fetchLater?: (
    url: string,
    init: RequestInit & { activateAfter: number },
  ) => { readonly activated: boolean };
}
