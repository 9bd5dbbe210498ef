{ WRONG: prints the moves as it traces them, from the goal back. }
program gurul;
const
  dr: array[0..2, 0..3] of integer = ((0, 0, -2, 1), (0, 0, -1, 1), (0, 0, -1, 2));
  dc: array[0..2, 0..3] of integer = ((1, -2, 0, 0), (2, -1, 0, 0), (1, -1, 0, 0));
  np: array[0..2, 0..3] of integer = ((1, 1, 2, 2), (0, 0, 1, 1), (2, 2, 0, 0));
  letters: string = 'JBFL';
var
  t: array[-3..105, -3..105] of char;
  seen: array[-3..105, -3..105, 0..2] of boolean;
  qr, qc, qp, from, how: array[1..30001] of longint;
  w, h, r, c, p, d, i, n: longint;
begin
  readln(w, h);
  for r := 1 to h do begin
    for c := 1 to w do begin
      read(t[r, c]);
      if t[r, c] = '2' then begin qr[1] := r; qc[1] := c; seen[r, c, 0] := true end
    end;
    readln
  end;
  i := 1; n := 1;
  while i <= n do begin
    if (qp[i] = 0) and (t[qr[i], qc[i]] = '3') then begin
      while i > 1 do begin write(letters[how[i] + 1]); i := from[i] end;
      writeln; halt
    end;
    for d := 0 to 3 do begin
      r := qr[i] + dr[qp[i], d]; c := qc[i] + dc[qp[i], d]; p := np[qp[i], d];
      if (t[r, c] > '0') and (t[r + p div 2, c + p mod 2] > '0') and not seen[r, c, p] then begin
        seen[r, c, p] := true; inc(n);
        qr[n] := r; qc[n] := c; qp[n] := p; from[n] := i; how[n] := d
      end
    end;
    inc(i)
  end;
  writeln('Nem megoldhato')
end.
