# Run `gnuplot drag-range-bullet.gp` to redraw the pictures beside it from drag-range-bullet.csv.
name = 'drag-range-bullet'
folder = (ARG0[1:1] eq '/' ? '' : './') . ARG0
folder = folder[1:strlen(folder) - strlen(name . '.gp')]
data = folder . name . '.csv'
width = 244.0; height = 198.0; font(n) = sprintf('sans-serif,%.1f', 7*n)  # points
across(x) = x/width; down(y) = 1 - y/height
within(v, low, high) = v < low ? low : v > 1e308 ? NaN : v > high ? high : v
set encoding utf8
set datafile separator comma
set datafile commentschars ''
unset key
set border lw 0.5
set tics out nomirror scale 0.4

do for [format in 'svg pdf png'] {
if (format eq 'svg') { set terminal svg size 2*width, 2*height dynamic font font(2) linewidth 2 dashlength 1.1 background 'white'; text = 2; dot = 1.2; pen = 1.3 }
if (format eq 'pdf') { set terminal pdfcairo size width/72, height/72 font font(1) fontscale 0.75 linewidth 2 dashlength 1.2; text = 1; dot = 0.9; pen = 0.6 }
if (format eq 'png') { set terminal pngcairo size width*300/72, height*300/72 font font(1) fontscale 3.125 linewidth 4.17 dashlength 0.6; text = 1; dot = 3.75; pen = 0.6 }
set output folder . name . '.' . format
set multiplot
set label "drag (1/s)" at screen across(138.0), down(179.0) noenhanced center
set label "largest miss (m)" at screen across(6.5), down(85.5) noenhanced center rotate by 90
set label "vacuum" at screen across(28.0), down(191.5) noenhanced 
set arrow from screen across(8.0), down(191.5) rto screen across(16.0), 0 nohead dt 1 lw 0.8 lc rgb '#999933'
set label "" at screen across(16.0), down(191.5) noenhanced front point pt 12 ps 0.5*dot lw pen lc rgb '#999933'

set lmargin screen across(40.0); set rmargin screen across(236.0)
set tmargin screen down(13.0); set bmargin screen down(158.0)
set label "f64" at screen across(40.0), down(7.5) noenhanced 
X(v) = within(log10(v), -1.58714646, 0.0642677123)
set xrange [-1.65320302:0.130324279]
set xtics offset 0, 0.15 ('0.05' -1.30103, '0.1' -1, '0.2' -0.698970004, '0.5' -0.301029996, '1' 0)
Y(v) = within(log10(v), 2.00441431, 2.76911439)
F(n) = 2.8425256 + n*0.0275292029
bottom = 1.97382631; top = 2.81499639; set yrange [bottom:top]
set ytics offset 0.4, 0 ('100' 2, '200' 2.30103, '500' 2.69897)
set grid lt 1 lw 0.3 lc rgb '#e4e4e4'
plot NaN, \
  data skip 1 every 1::0::2 using (X($5)):(Y($11)) with lines dt 1 lw 0.8 lc rgb '#999933', \
  data skip 1 every 1::0::2 using (X($5)):(Y($11)) with points pt 12 ps 0.5*dot lw pen lc rgb '#999933'
unset label; unset arrow; unset colorbox

unset multiplot
unset output
}
