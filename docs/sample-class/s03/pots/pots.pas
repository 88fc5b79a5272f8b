program pots;
const
  ops: array[1..6] of string = ('FILL(1)', 'FILL(2)', 'DROP(1)', 'DROP(2)', 'POUR(1,2)', 'POUR(2,1)');
var
  a, b, c, head, tail, x, y, t: longint;
  qx, qy, father, op: array[1..500] of longint;
  seen: array[0..100, 0..100] of boolean;

procedure add(x, y, k: longint);
begin
  if seen[x, y] then exit;
  seen[x, y] := true;
  inc(tail);
  qx[tail] := x; qy[tail] := y; father[tail] := head; op[tail] := k;
end;

procedure print(i, steps: longint);
begin
  if i = 1 then writeln(steps)
  else begin print(father[i], steps + 1); writeln(ops[op[i]]); end;
end;

begin
  read(a, b, c);
  add(0, 0, 1);
  while head < tail do
  begin
    inc(head);
    x := qx[head]; y := qy[head];
    if (x = c) or (y = c) then begin print(head, 0); halt; end;
    add(a, y, 1); add(x, b, 2); add(0, y, 3); add(x, 0, 4);
    if x < b - y then t := x else t := b - y;
    add(x - t, y + t, 5);
    if y < a - x then t := y else t := a - x;
    add(x + t, y - t, 6);
  end;
  writeln('impossible');
end.
