// Public settings, written into the code by scripts/build/site-settings.ts.
declare const __API_BASE__: string;
declare const __SUPABASE_URL__: string;
declare const __SUPABASE_PUBLISHABLE_KEY__: string;
