// Public settings, written into the code by scripts/build/site-settings.ts.
declare const __API_BASE__: string;
declare const __SUPABASE_URL__: string;
declare const __SUPABASE_PUBLISHABLE_KEY__: string;

/** A folder whose name changes with its contents, from scripts/build/menu-reader.ts. */
declare const __READER_FILES__: string;
