#!/usr/bin/env bash
# Cuts the embedded fonts out of Inter. Needs Debian's fonts-inter and `pip install fonttools`.
set -euo pipefail
cd "$(dirname "$0")"

source_dir=${1:-/usr/share/fonts/opentype/inter}
latin=20-7E,A0-AC,AE-17F,1A0-1A1,1AF-1B0,218-21B,2BB-2BC,1EA0-1EF9
# For letters that arrive with their accents apart.
accents=300-304,306-30C,31B,323,327-328
punctuation=2009,2010-2011,2013-2014,2018-201A,201C-201E,2020-2022,2026,202F,2032-2033,2039-203A
symbols=20AC,2122,2190-2195,2212,221E,2248,2260,2264-2265,25A1,25CB,25CF,2605-2606,2713,2717

for weight in Regular SemiBold; do
  pyftsubset "$source_dir/Inter-$weight.otf" --output-file="Inter-$weight.otf" \
    --unicodes="$latin,$accents,$punctuation,$symbols" --layout-features=kern --no-hinting --desubroutinize \
    --name-IDs=0,1,2,13,14 --drop-tables+=GSUB,GDEF,DSIG
done
