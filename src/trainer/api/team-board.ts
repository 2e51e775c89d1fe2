import { rpc } from './client.ts';

export interface BoardEntry {
  name: string;
  points: number;
  isMe: boolean;
}

/** The last seven days' points, the most first. */
export async function fetchTeamBoard(restaurantId: string): Promise<BoardEntry[]> {
  const rows = await rpc('team_board', { restaurant: restaurantId });
  return rows.map(({ name, points, is_me }) => ({ name, points, isMe: is_me }));
}
