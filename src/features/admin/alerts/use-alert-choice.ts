import { useMutation, useQuery } from '@tanstack/react-query';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { AlertMode } from '../../../domain/admin/alerts.ts';

/** The signed-in admin's own choice, which is null until they have made one. */
export const useAlertChoice = () =>
  useQuery({
    queryKey: ['alert choice'],
    queryFn: (): Promise<string | null> => resultOf(supabase.rpc('admin_alert_choice')),
  });

export const useChooseAlerts = () =>
  useMutation({
    mutationFn: (chosen: AlertMode) => resultOf(supabase.rpc('admin_choose_alerts', { chosen })),
    // Choices made in quick succession must reach the database in that order.
    scope: { id: 'alert choice' },
  });
