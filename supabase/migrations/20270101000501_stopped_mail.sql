-- The topics of which a member wants no mail. Pushes, and a lead's marketing choice, are apart from it.
alter table public.members add column stopped_mail text[] not null default '{}'
  check (stopped_mail <@ array['reminder', 'nudge', 'allergens', 'weekly']);

-- Asked as each mail is sent, so one that waits for a retry stops too.
create function private.wants_mail(member uuid, topic text) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.members where id = member and topic <> all (stopped_mail));
$$;

create function private.choose_mail(member uuid, topic text, is_wanted boolean) returns void
language sql set search_path = '' as $$
  update public.members
  set stopped_mail = array_remove(stopped_mail, topic) || array(select topic where not is_wanted)
  where id = member;
$$;

create function public.set_my_mail(topic text, is_wanted boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
begin
  perform private.require(me is not null);
  perform private.choose_mail(me, topic, is_wanted);
end;
$$;

-- For the link in a mail, whose signature the function has checked.
create function public.stop_mail(member uuid, topic text) returns void
language sql security definer set search_path = '' as $$
  select private.choose_mail(member, topic, false);
$$;

revoke execute on function private.wants_mail, private.choose_mail from public;
revoke execute on function public.set_my_mail from public, anon;
grant execute on function public.set_my_mail to authenticated;
revoke execute on function public.stop_mail from public, anon, authenticated;
grant execute on function public.stop_mail to service_role;
