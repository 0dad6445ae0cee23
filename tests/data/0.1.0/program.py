"""The range in a vacuum, whose error depends on the shot and not on rounding."""

import csv
import math
import sys

print("distance,time")
for row in csv.DictReader(sys.stdin):
    g, height, angle, speed = (float(row[n]) for n in ("gravity", "height", "angle_rad", "speed"))
    vy = speed * math.sin(angle)
    time = (vy + math.sqrt(vy * vy + 2 * g * height)) / g
    print(speed * math.cos(angle) * time, time, sep=",")
