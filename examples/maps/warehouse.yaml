image: warehouse.pgm
resolution: 0.1
origin: [-1.05, -1.05, 0.0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
