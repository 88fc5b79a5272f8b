{ Breadth-first search over the litres in both pots. }
program Pots;

type
  TNode = record
    x, y, parent, depth: longint;
    operation: string[9];
  end;

var
  queue: array[0..101 * 101] of TNode;
  seen: array[0..100, 0..100] of boolean;
  a, b, c, head, tail, x, y, right, left: longint;

function Least(p, q: longint): longint;
begin
  if p < q then Least := p else Least := q;
end;

procedure Visit(nextX, nextY: longint; const operation: string);
begin
  if seen[nextX, nextY] then exit;
  seen[nextX, nextY] := true;
  inc(tail);
  queue[tail].x := nextX;
  queue[tail].y := nextY;
  queue[tail].parent := head;
  queue[tail].depth := queue[head].depth + 1;
  queue[tail].operation := operation;
end;

procedure PrintPath(node: longint);
begin
  if node = 0 then exit;
  PrintPath(queue[node].parent);
  writeln(queue[node].operation);
end;

begin
  read(a, b, c);
  seen[0, 0] := true;
  head := 0;
  tail := 0;
  while head <= tail do
  begin
    x := queue[head].x;
    y := queue[head].y;
    if (x = c) or (y = c) then
    begin
      writeln(queue[head].depth);
      PrintPath(head);
      halt(0);
    end;
    right := Least(x, b - y);
    left := Least(y, a - x);
    Visit(a, y, 'FILL(1)');
    Visit(x, b, 'FILL(2)');
    Visit(0, y, 'DROP(1)');
    Visit(x, 0, 'DROP(2)');
    Visit(x - right, y + right, 'POUR(1,2)');
    Visit(x + left, y - left, 'POUR(2,1)');
    inc(head);
  end;
  writeln('impossible');
end.
