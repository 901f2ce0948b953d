/** Why a move or an input was turned down, in words fit to show the player. */
export interface Refusal {
  refusal: string;
}

export function isRefusal(result: object): result is Refusal {
  return 'refusal' in result;
}
