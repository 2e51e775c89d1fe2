-- Null until the person's phone or the person chooses. What is sent to them meanwhile is in English.
alter table public.members add column language text check (language in ('en', 'es'));
