# The languages that judge knows. docs/languages.md explains each key, and how to change a row
# or add one without editing this file.
version: 1
languages:
  c:
    name: C
    endings: [.c]
    install: gcc
    flags: [-std=gnu17, -O2]
    compile: [gcc, '{flags}', -DONLINE_JUDGE, -static, '{includes}', -o, program, '{sources}', -lm]
    run: ['{folder}/program']
    version: [gcc, --version]
    self_test: |
      #include <stdio.h>
      int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", 2 * n) < 0; }
    explain:
      trace: sanitizer
      # A hash may overflow on purpose, so the run goes on to any worse fault.
      compile: [gcc, '{flags}', -DONLINE_JUDGE, -O0, -g1, -fgnu89-inline,
                '-fsanitize=address,undefined,bounds-strict', '-fno-sanitize=alignment,shift',
                -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow,
                -o, program, '{sources}', -lm]
      environment: ['ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0',
                    UBSAN_OPTIONS=print_stacktrace=1]
      standards: {C89: -std=gnu89}
      header_flags: [-include, '{header}']
      headers:
        stdbool.h: bool true false
        limits.h: INT_MAX INT_MIN LLONG_MAX
        stdint.h: int64_t uint64_t int32_t uint32_t
        stdio.h: stdin stdout FILE EOF
        stdlib.h: NULL size_t
        assert.h: assert

  cpp:
    name: C++
    endings: [.cpp, .cc, .cxx, .c++, .C]
    install: g++
    flags: [-std=gnu++20, -O2]
    compile: [g++, '{flags}', -DONLINE_JUDGE, -static, '{includes}', '{prelude}', -o, program,
              '{sources}']
    precompile: [g++, '{flags}', -DONLINE_JUDGE, -x, c++-header, '{sources}']
    run: ['{folder}/program']
    version: [g++, --version]
    out_of_memory: ["instance of 'std::bad_alloc'"]
    self_test: |
      #include <iostream>
      int main() { int n; std::cin >> n; std::cout << 2 * n << '\n'; }
    explain:
      trace: sanitizer
      compile: [g++, '{flags}', -DONLINE_JUDGE, -O0, -g1, -D_GLIBCXX_ASSERTIONS,
                '-fsanitize=address,undefined,bounds-strict', '-fno-sanitize=alignment,shift,vptr',
                -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow,
                -o, program, '{sources}']
      environment: ['ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0',
                    UBSAN_OPTIONS=print_stacktrace=1]
      standards: {C++17: -std=gnu++17, C++11: -std=gnu++11, C++98: -std=gnu++98}
      header_flags: [-include, '{header}']
      headers:
        cassert: assert
        cctype: isdigit isalpha isspace tolower toupper
        climits: INT_MAX INT_MIN LLONG_MAX LLONG_MIN
        cstdint: int64_t uint64_t int32_t uint32_t uint8_t
        cstdio: printf scanf puts getchar putchar freopen fopen
        cstdlib: abs exit malloc atoi rand qsort
        cstring: memset memcpy strlen strcmp strcpy
        cmath: sqrt pow fabs floor ceil
        utility: pair make_pair swap
        limits: numeric_limits
        numeric: accumulate gcd iota
        algorithm: sort reverse min max fill find count lower_bound upper_bound unique min_element
                   max_element next_permutation
        string: string to_string
        vector: vector
        array: array
        tuple: tuple tie make_tuple
        deque: deque
        list: list
        stack: stack
        queue: queue priority_queue
        set: set multiset
        map: map multimap
        unordered_set: unordered_set
        unordered_map: unordered_map
        bitset: bitset
        functional: function greater
        iostream: cin cout cerr endl
        iomanip: setw setprecision
        sstream: stringstream istringstream ostringstream
        fstream: ifstream ofstream

  go:
    name: Go
    endings: [.go]
    install: golang-go
    # Under its own name, a lone a_test.go would be left out as a test.
    lone_file: main.go
    utf8_only: true
    compile: [go, build, '{flags}', -o, program, '{sources}']
    # Told the limit, the collector does not let garbage double the heap past it.
    run: [env, 'GOMEMLIMIT={memory}MiB', '{folder}/program']
    version: [go, version]
    environment: [ONLINE_JUDGE=1, CGO_ENABLED=0, GO111MODULE=off, GOMAXPROCS=1, GOTOOLCHAIN=local]
    path: [/usr/lib/go/bin, /usr/local/go/bin]
    readable: [/usr/share/go-*, /usr/local/go]
    memory_allowance: 16
    out_of_memory: ["fatal error: runtime: out of memory", "fatal error: out of memory"]
    out_of_stack: ["fatal error: stack overflow"]
    self_test: |
      package main
      import "fmt"
      func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }

  java:
    name: Java
    endings: [.java]
    install: default-jdk-headless
    entry: java
    utf8_only: true
    compile: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g,
              -J-Xss64m, -encoding, UTF-8, -proc:none, '{flags}', -d, ., '{sources}']
    # The young generation is kept small so that one array can take most of the heap.
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, '-Xmx{memory}m', '-Xms{memory}m',
          '-Xmn{young}m', '-Xss{stack}m', -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
          -cp, '{folder}', '{entry}']
    version: [javac, -J-XX:-UsePerfData, -J-Xmx64m, -version]
    readable: [/etc/java*, /usr/share/java, /usr/share/zoneinfo]
    memory_allowance: 64
    out_of_memory: [java.lang.OutOfMemoryError]
    out_of_stack: [java.lang.StackOverflowError]
    self_test: |
      public class Twice {
        public static void main(String[] args) {
          System.out.println(2 * new java.util.Scanner(System.in).nextInt());
        }
      }
    explain: {trace: java}

  javascript:
    name: JavaScript
    endings: [.js]
    install: nodejs
    compile: [node, --check, '{entry}']
    # The stack is given in KiB; this is a little less than the real one.
    run: [node, '--max-old-space-size={memory}', '--max-semi-space-size=8',
          '--stack-size={stack}000', '{flags}', '{folder}/{entry}']
    version: [node, --version]
    environment: [ONLINE_JUDGE=1, OPENSSL_CONF=/dev/null]
    readable: [/usr/share/nodejs]
    memory_allowance: 64
    out_of_memory: [JavaScript heap out of memory, Array buffer allocation failed]
    out_of_stack: [Maximum call stack size exceeded]
    self_test: |
      console.log(2 * require('fs').readFileSync(0, 'utf8'));

  kotlin:
    name: Kotlin
    endings: [.kt]
    install: kotlin
    lone_file: main.kt
    compile: [kotlinc, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g,
              -J-Xss64m, '{flags}', -include-runtime, -d, program.jar, '{sources}']
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, '-Xmx{memory}m', '-Xms{memory}m',
          '-Xmn{young}m', '-Xss{stack}m', -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
          -jar, '{folder}/program.jar']
    version: [kotlinc, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -version]
    # Colours would have it unpack a library into /tmp.
    environment: [JAVA_OPTS=-XX:-PrintWarnings -Dkotlin.colors.enabled=false]
    readable: [/etc/java*, /usr/share/java, /usr/share/kotlin, /usr/share/zoneinfo]
    memory_allowance: 64
    out_of_memory: [java.lang.OutOfMemoryError]
    out_of_stack: [java.lang.StackOverflowError]
    self_test: |
      fun main() = println(2 * readLine()!!.toInt())

  pascal:
    name: Pascal
    endings: [.pas, .pp, .dpr, .lpr]
    install: fp-compiler
    flags: [-O2]
    compile: [fpc, -l-, -v0ew, -Sg, '{flags}', -dONLINE_JUDGE, -XS, -oprogram, '{entry}']
    run: ['{folder}/program']
    version: [fpc, -iV]
    readable: [/etc/fpc*.cfg]
    out_of_memory: [Runtime error 203, EOutOfMemory]
    self_test: |
      var n: longint;
      begin readln(n); writeln(2 * n) end.
    explain:
      trace: pascal
      compile: [fpc, -l-, -v0ew, -Sg, '{flags}', -dONLINE_JUDGE, -O-, -gl, -Cr, -oprogram, '{entry}']

  # The last row that has an ending gets it, so .py is CPython unless PyPy is asked for.
  pypy3:
    name: PyPy 3
    endings: [.pypy, .py, .py3]
    install: pypy3
    lone_file: __main__.py
    utf8_only: true
    compile: [pypy3, -I, -m, py_compile, '{sources}']
    run: [pypy3, -B, '{flags}', '{folder}/{entry}']
    version: [pypy3, -c, 'import sys; print("PyPy %d.%d.%d" % sys.pypy_version_info[:3])']
    # The nursery would otherwise be sized by the host's processor cache.
    environment: [ONLINE_JUDGE=1, PYTHONHASHSEED=0, PYPY_GC_NURSERY=4MB]
    memory_allowance: 80
    out_of_memory: ["\nMemoryError"]
    self_test: |
      print(2 * int(input()))

  python3:
    name: Python 3
    endings: [.py, .py3]
    install: python3
    # Under its own name, a lone queue.py would hide the library's module of that name.
    lone_file: __main__.py
    utf8_only: true
    compile: [python3, -I, -m, py_compile, '{sources}']
    run: [python3, -B, '{flags}', '{folder}/{entry}']
    version: [python3, --version]
    environment: [ONLINE_JUDGE=1, PYTHONHASHSEED=0]
    memory_allowance: 16
    out_of_memory: ["\nMemoryError"]
    self_test: |
      print(2 * int(input()))
    explain: {trace: python}

  rust:
    name: Rust
    endings: [.rs]
    install: rustc
    utf8_only: true
    flags: [--edition=2021, -O]
    compile: [rustc, '{flags}', --cfg, ONLINE_JUDGE, --crate-name, program, -C, strip=symbols,
              -o, program, '{entry}']
    run: ['{folder}/program']
    version: [rustc, --version]
    # A new thread would otherwise have 2 MiB of stack.
    environment: [RUST_MIN_STACK=268435456]
    out_of_memory: ["\nmemory allocation of "]
    self_test: |
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          println!("{}", 2 * line.trim().parse::<i32>().unwrap());
      }
