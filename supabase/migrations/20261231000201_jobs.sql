-- A job says what a person learns. It gives no access: that is the role's.
alter table public.members
  add column job text not null default 'server' check (job in ('server', 'bartender', 'host', 'runner')),
  -- When they said that they have worked this menu.
  add column knew_menu_at timestamptz;

create function private.require_job(job text) returns void
language plpgsql set search_path = '' as $$
begin
  if (job in ('server', 'bartender', 'host', 'runner')) is not true then
    perform private.refuse('unknown_job', 'Choose a job from the list.');
  end if;
end;
$$;

create function public.set_knows_menu(knows_menu boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
begin
  perform private.require(me is not null and knows_menu is not null);
  update public.members set knew_menu_at = case when knows_menu then coalesce(knew_menu_at, now()) end where id = me;
end;
$$;

-- `join_restaurant`, with what the join screen asks. Someone who is on the team already keeps their job.
create function public.join_as(code text, first_name text, last_name text, job text, knows_menu boolean) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  was_member boolean := (caller.member()).id is not null;
  restaurant uuid := public.join_restaurant(code, first_name, last_name);
begin
  if not was_member then
    perform private.require_job(job);
    update public.members set job = join_as.job where id = (caller.member()).id;
    perform public.set_knows_menu(knows_menu is true);
  end if;
  return restaurant;
end;
$$;

create function public.set_member_job(member uuid, job text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_company();
  perform private.require((caller.member()).role <> 'employee' and member in (select caller.visible_members()));
  perform private.require_job(job);
  update public.members set job = set_member_job.job where id = member and members.job <> set_member_job.job;
  if found then
    perform private.log_about(member, 'member.job', jsonb_build_object('job', job));
  end if;
end;
$$;

revoke execute on function private.require_job from public;
revoke execute on function public.set_knows_menu, public.join_as, public.set_member_job from public, anon;
grant execute on function public.set_knows_menu, public.join_as, public.set_member_job to authenticated;
