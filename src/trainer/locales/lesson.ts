if (import.meta.env.SSR) await import('./english.ts');
export {};
