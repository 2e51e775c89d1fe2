-- The limits on notes are those of src/domain/leads/note.ts, which words them for the admin.
create table public.lead_notes (
  id uuid primary key,
  lead uuid not null references public.leads on delete cascade,
  author uuid references auth.users on delete set null,
  body text not null check (char_length(btrim(body)) between 1 and 2000),
  created_at timestamptz not null default now()
);

create index lead_notes_by_lead on public.lead_notes (lead, created_at);
create index lead_notes_by_author on public.lead_notes (author);

alter table public.lead_notes enable row level security;
grant select on public.lead_notes to service_role;

-- A lead's page but for its assessments, which admin_assessments gives in pages. Null if there is no
-- such lead. An alert is about other leads, and goes to this address only because it is an admin's.
create function public.admin_lead(lead_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select jsonb_build_object(
      'id', l.id, 'email', l.email, 'name', latest_name, 'restaurant', latest_restaurant, 'status', l.status,
      'origin', l.origin, 'created_at', l.created_at, 'unsubscribed', private.is_unsubscribed(l.email),
      'assessment_count', (select count(*) from public.assessments where lower(email) = l.email),
      'location', (
        select location from public.assessments where lower(email) = l.email order by created_at desc, id desc limit 1
      ),
      'sign_up', (
        select to_jsonb(e) from (
          select fullname, role, restaurant, city, state, zip, origin, created_at
          from public.early_adopters where lower(email) = l.email
        ) e
      ),
      'mail_count', (select count(*) from private.mail_about(l.email) where kind <> 'lead-alert'),
      'mail', array(
        select jsonb_build_object(
          'id', id, 'kind', kind, 'last_error', last_error, 'created_at', created_at,
          'state', case when superseded_at is not null then 'superseded' when held_for is not null then 'held' else status end
        )
        from private.mail_about(l.email) where kind <> 'lead-alert' order by created_at desc, id limit 50
      ),
      'notes', array(
        select jsonb_build_object('id', n.id, 'body', body, 'author', users.email, 'created_at', n.created_at)
        from public.lead_notes n left join auth.users on users.id = author
        where lead = l.id order by n.created_at desc, n.id
      ),
      'companies', private.companies_of(l.email)
    )
    from public.leads l where l.id = lead_id
  );
end;
$$;

-- Changes the status only from the one that the admin saw. Answers the one that the lead now has, or
-- null if there is no such lead.
create function public.admin_set_lead_status(lead_id uuid, seen text, chosen text) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.leads set status = chosen where id = lead_id and status = seen;
  return (select status from public.leads where id = lead_id);
end;
$$;

-- Answers 'saved', 'full' or 'gone'. The caller makes the note's id, so a repeat adds nothing.
create function public.admin_add_lead_note(lead_id uuid, note_id uuid, note text) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform from public.leads where id = lead_id for no key update;
  if not found then
    return 'gone';
  end if;
  if (select count(*) from public.lead_notes where lead = lead_id and id <> note_id) >= 200 then
    return 'full';
  end if;
  insert into public.lead_notes (id, lead, author, body) values (note_id, lead_id, auth.uid(), note)
  on conflict (id) do nothing;
  return 'saved';
end;
$$;

create function public.admin_delete_lead_note(note_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  delete from public.lead_notes where id = note_id;
end;
$$;

revoke execute on function
  public.admin_lead, public.admin_set_lead_status, public.admin_add_lead_note, public.admin_delete_lead_note
from public, anon;
grant execute on function
  public.admin_lead, public.admin_set_lead_status, public.admin_add_lead_note, public.admin_delete_lead_note
to authenticated;
