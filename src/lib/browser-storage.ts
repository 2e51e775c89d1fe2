/**
 * JSON in web storage, which may be blocked, full, or hold anything at all. Even reaching for
 * `window.sessionStorage` can throw.
 */
function jsonStore(area: 'sessionStorage' | 'localStorage') {
  return {
    read(key: string): unknown {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },

    /** Says whether the value was kept. */
    write(key: string, value: unknown): boolean {
      try {
        window[area].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },

    keys(prefix: string): string[] {
      try {
        return Object.keys(window[area]).filter((key) => key.startsWith(prefix));
      } catch {
        return [];
      }
    },

    remove(key: string): void {
      try {
        window[area].removeItem(key);
      } catch {
        // Storage that cannot be reached holds nothing to remove.
      }
    },
  };
}

export const tabStore = jsonStore('sessionStorage');
export const deviceStore = jsonStore('localStorage');
