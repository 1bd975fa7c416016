"""The scenes that are timed. In each, an animal has about 20 others within its radius of 1."""

import math

NEIGHBORS = 20
SEPARATION_RADIUS = 0.4
SEPARATION_WEIGHT = 1.5

# So short that the animals stay evenly spread for as long as they are timed.
DT = 0.001


def cube_side(count: int) -> float:
    """Those near the glass have fewer neighbors, so the cube is a little smaller to make up."""
    volume = count / NEIGHBORS * 4 / 3 * math.pi
    side = math.cbrt(volume)
    for _ in range(10):
        side = math.cbrt(volume * (1 - 3 / (8 * side)) ** 3)
    return side


def boids(count: int, world: str = "", species: str = "", side: float = 0) -> str:
    side = side or cube_side(count)
    return f"""
[world]
size = {side:.2f} {side:.2f} {side:.2f}
dt = {DT}
{world}
[species boid]
count = {count}
max_speed = 1
max_force = 1
separation.weight = {SEPARATION_WEIGHT}
separation.radius = {SEPARATION_RADIUS}
alignment.radius = 1
cohesion.radius = 1
{species}
"""


def packed(count: int, share: float, world: str = "", species: str = "") -> str:
    """The same school as a ball that fills this share of the tank."""
    volume = cube_side(count) ** 3
    side = math.cbrt(volume / share)
    radius = math.cbrt(volume * 3 / (4 * math.pi))
    start = f"start = ball {side / 2:.2f} {side / 2:.2f} {side / 2:.2f} {radius:.2f}"
    return boids(count, world, f"{start}\n{species}", side)


def with_shark(count: int) -> str:
    """One hunter that sees across the whole tank, and that everyone sees from far off."""
    shark = """
[species shark]
count = 1
tier = shark
max_speed = 1
max_force = 1
chase.radius = 1000
chase.reach = 0.2
"""
    return boids(count, species="flee.radius = 5") + shark


def typed_boids(count: int) -> str:
    """The same three rules, as formulas."""
    rules = f"""
[rule apart]
sees = all
radius = {SEPARATION_RADIUS}
force = steer(sum(-offset / distance^2))
[rule along]
radius = 1
force = steer(mean(other.velocity))
[rule together]
radius = 1
force = steer(mean(offset))
"""
    built_in = "separation = off\nalignment = off\ncohesion = off"
    typed = f"apart.weight = {SEPARATION_WEIGHT}\nalong = on\ntogether = on"
    return boids(count, species=f"{built_in}\n{typed}") + rules
