export const TASK =
  '`navigate` is called for each move of 1,000 hunts, and returns `"N"`, `"E"`, `"S"` or `"W"`. A square is `(x, y)`, from -2 to 2, with north and east positive.\n\nYou have 20 moves to step on the treasure, and walking off the map loses. `view` holds your `"position"`, the `"possible"` squares, and the `"obstacles"` in sight. Stepping on one rules many squares out.';

export const HELP = {
  start: `import random

def navigate(view):
    x, y = view["position"]
    goals = view["possible"]
    return random.choice("NESW")
`,
  hints: [
    'The ladder’s random walk does better than the starting code because it stays on the map. Do that first: with `x == 2`, do not go east.',
    'Choose a square from `view["possible"]`, and step towards it. The nearest has the least `abs(gx - x) + abs(gy - y)`.',
    'A clue rules out many squares at once. While many are possible, an obstacle is worth a small detour. `view` also has `"clues"`, `"path"` and `"turns_left"`.',
  ],
  solution: `def navigate(view):
    x, y = view["position"]

    def steps(square):
        return abs(square[0] - x) + abs(square[1] - y)

    goals = view["possible"]
    if len(goals) > 4 and view["obstacles"]:
        goals = view["obstacles"]
    gx, gy = min(goals, key=steps)
    if gx != x:
        return "E" if gx > x else "W"
    return "N" if gy > y else "S"
`,
};
