# The languages that judge knows. docs/languages.md explains each key, and how to change a row
# or add one without editing this file.
version: 1
languages:
  c:
    name: C
    endings: [.c]
    codes: [cgmp]
    install: gcc
    flags: [-std=gnu17, -O2]
    compile: [gcc, '{flags}', -DONLINE_JUDGE, -static, '{linker}', '{includes}', -o, program,
              '{sources}', -lm]
    linker: gold
    from_input: [-x, c, '-']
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
      mistaken_for: cpp
      missing: ['fatal error: {gmp}: No such file']
      causes: {"Assertion `": an assertion fails}
      habits:
        - &visual_studio_headers
          slip: windows
          say: remove `{}`, which belongs to Visual Studio
          replace: {'#include "stdafx.h"': '', '#include <stdafx.h>': '', '#include "pch.h"': '',
                    '#include <tchar.h>': '', '#include "targetver.h"': '',
                    '#include <crtdbg.h>': '', '#include <intrin.h>': ''}
        - &windows_headers
          slip: windows
          say: remove `{}`, which only Windows has
          replace: {'#include <conio.h>': '', '#include "conio.h"': '', '#include <windows.h>': '',
                    '#include <Windows.h>': '', '#include "windows.h"': '', '#include <dos.h>': '',
                    '#include <io.h>': '', '#include <process.h>': ''}
        - &console_calls
          slip: windows
          say: remove `{}`, as no console is attached
          replace: {'_getch()': '0', 'getch()': '0', '_getche()': '0', 'getche()': '0',
                    'clrscr()': '0', 'Sleep(...)': '0', 'SetConsoleCP(...)': '0',
                    'SetConsoleOutputCP(...)': '0'}
        - &void_main
          slip: windows
          say: write `int main()` in place of `{}`
          replace: {'void main(...)': 'int main()', 'int _tmain(...)': 'int main()',
                    'void _tmain(...)': 'int main()'}
        - &secure_functions
          slip: windows
          say: drop the `_s` of `{}`, which only Visual Studio has
          replace: {scanf_s: scanf, printf_s: printf, fscanf_s: fscanf, fprintf_s: fprintf,
                    sscanf_s: sscanf, sprintf_s: snprintf}
        - &windows_integers
          slip: windows
          say: write `long long` in place of `{}`
          replace: {__int64: long long, _int64: long long}
        - &windows_formats
          slip: windows
          say: write `%ll` in place of `{}`, which only Windows understands
          in_strings: {'%I64': '%ll'}
        - &windows_comparisons
          slip: windows
          say: write `strcasecmp` in place of `{}`
          replace: {stricmp: strcasecmp, _stricmp: strcasecmp, strcmpi: strcasecmp}
          prepend: '#include <strings.h>'
        - &itoa
          slip: windows
          say: use `sprintf` in place of `{}`, which only Windows has
          replace: {itoa: own_itoa, _itoa: own_itoa}
          prepend: |
            static char* own_itoa(long long n, char* text, int base) {
              char* end = text;
              if (n < 0) *end++ = '-', n = -n;
              for (long long rest = n / base; rest > 0; rest /= base) ++end;
              end[1] = 0;
              do *end-- = "0123456789abcdefghijklmnopqrstuvwxyz"[n % base]; while (n /= base);
              return text;
            }
        - &strrev
          slip: windows
          say: reverse the string yourself in place of `{}`, which only Windows has
          replace: {strrev: own_strrev, _strrev: own_strrev}
          prepend: |
            static char* own_strrev(char* text) {
              char* end = text + __builtin_strlen(text);
              for (char *at = text, kept; end - at > 1; ++at) kept = *at, *at = *--end, *end = kept;
              return text;
            }

  cpp:
    name: C++
    endings: [.cpp, .cc, .cxx, .c++, .C]
    codes: [cppgmp]
    install: g++
    flags: [-std=gnu++20, -O2]
    compile: [g++, '{flags}', -DONLINE_JUDGE, -static, '{linker}', '{includes}', '{prelude}',
              -o, program, '{sources}']
    linker: gold
    from_input: [-x, c++, '-']
    precompile: [g++, '{flags}', -DONLINE_JUDGE, -x, c++-header, '{sources}']
    common_headers: algorithm array bitset cassert cctype cerrno cfloat cinttypes climits cmath
                    cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque fstream functional
                    iomanip iostream iterator limits list map numeric queue set sstream stack string
                    tuple unordered_map unordered_set utility vector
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
      mistaken_for: c
      missing: ['fatal error: {gmp}: No such file', 'fatal error: {boost/}: No such file',
                'fatal error: {atcoder/}: No such file', 'fatal error: {Eigen/}: No such file']
      causes:
        "Assertion `": an assertion fails
        terminate called: an exception is not caught
        std::out_of_range: std::out_of_range, an index or key is outside its container
        std::length_error: std::length_error, a container is given an impossible size
        std::bad_array_new_length: std::bad_array_new_length, an array is given an impossible size
        std::invalid_argument: std::invalid_argument, as when `stoi` is given no number
      habits:
        - *visual_studio_headers
        - *windows_headers
        - *console_calls
        - *void_main
        - *secure_functions
        - *windows_integers
        - *windows_formats
        - *windows_comparisons
        - *itoa
        - *strrev
        - say: write `<iostream>` and `using namespace std;` in place of `{}`
          slip: headers
          replace: {'#include <iostream.h>': ''}
          prepend: "#include <iostream>\nusing namespace std;"
        - say: use `fgets` or `getline` in place of `{}`, which C++ no longer has
          replace: {gets: gets}
          prepend: extern "C" char* gets(char*);
        - say: end the function with a `return`, or make it `void`
          warnings: [no return statement in function, control reaches end of non-void function]
          insert: return {};
        - say: rename `{}`, a name that C++ or its library has taken
          warnings: [is ambiguous, redeclared as different kind, expected unqualified-id]
          rename: alignas alignof any apply array begin bind byte concept constexpr count data
                  decltype distance empty end exchange final forward function gcd hash index iota
                  j0 j1 jn lcm left less lerp map max midpoint min minus move next noexcept nullptr
                  optional plus prev rank ratio ref requires right sample size span ssize time
                  tie tuple visit y0 y1 yn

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
    explain:
      missing: ['cannot find package "{}"']
      causes:
        "panic: ": a panic
        index out of range: a panic, an index is outside its slice
        slice bounds out of range: a panic, an index is outside its slice
        integer divide by zero: a panic, division by zero
        nil pointer dereference: a panic, a nil pointer is used
        assignment to entry in nil map: a panic, a map is used before it is made

  java:
    name: Java
    endings: [.java]
    codes: [javaalgs4]
    install: default-jdk-headless
    entry: java
    utf8_only: true
    compile: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g,
              -J-Xss64m, '{shared}', -encoding, UTF-8, -proc:none, '{flags}', -d, ., '{sources}']
    # The young generation is kept small so that one array can take most of the heap.
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, '-Xmx{memory}m', '-Xms{memory}m',
          '-Xmn{young}m', '-Xss{stack}m', -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
          '{shared}', -cp, '{folder}', '{entry}']
    # OpenJDK 17 loads its archived module graph only under G1, which needs more memory for large
    # arrays. A short run also gains nothing from the later compiler, or from compiling the start.
    quick:
      after: '{shared}'
      add: [-XX:-UseSerialGC, -XX:+UseG1GC, -XX:ParallelGCThreads=1, -XX:-UseContainerSupport,
            -XX:TieredStopAtLevel=1, -XX:CompileThresholdScaling=8]
    # Archives of the classes that the compiler and most programs load, already parsed and checked.
    shared:
      compile: ['-J-XX:SharedArchiveFile={shared}/compile.jsa', '-J-Xlog:disable']
      run: ['-XX:SharedArchiveFile={shared}/run.jsa', '-Xlog:disable']
      commands:
        - javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx256m
          -J-XX:DumpLoadedClassList=compile.list -encoding UTF-8 -proc:none -d . Usual.java
        - java -XX:+UseSerialGC -XX:-UsePerfData -Xmx256m -XX:DumpLoadedClassList=run.list Usual
        # Only G1 also archives the module graph, which newer JVMs load under any collector.
        - java -XX:+UseG1GC -XX:-UsePerfData -Xmx256m -Xlog:disable -Xshare:dump
          -XX:SharedClassListFile=run.list -XX:SharedArchiveFile=run.jsa
        - java -XX:+UseG1GC -XX:-UsePerfData -Xmx256m -Xlog:disable -Xshare:dump
          -XX:SharedClassListFile=compile.list -XX:SharedArchiveFile=compile.jsa
      file: Usual.java
      source: |
        import java.io.*;
        import java.util.*;
        import java.util.stream.*;
        public class Usual {
          public static void main(String[] args) throws IOException {
            new Scanner(System.in).hasNext();
            Scanner in = new Scanner("1 2 3.5 word\nline\n");
            String text = in.nextInt() + " " + in.nextLong() + in.nextDouble() + in.next();
            BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
            new StreamTokenizer(lines).nextToken();
            text += lines.readLine() + new StringTokenizer(text).nextToken() + in.nextLine();
            List<Integer> list = Arrays.stream("2 1".split("\\s+")).mapToInt(Integer::parseInt)
                .boxed().collect(Collectors.toList());
            list.sort(Comparator.comparingInt(n -> -n));
            Map<Integer, Integer> map = new TreeMap<>(new LinkedHashMap<>(Map.of(1, 2)));
            map.merge(1, 1, Integer::sum);
            Arrays.sort(new int[] {new Random().nextInt(), 1});
            PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
            for (Collection<Integer> each : List.of(new ArrayDeque<>(list), new LinkedList<>(list),
                new PriorityQueue<>(list), new HashSet<>(list), new TreeSet<>(list))) {
              out.println(each.size() + " " + each);
              out.println("(" + each.size() + ")");
              out.println(each.size() + " " + list.size());
              out.println("(" + each.size() + "," + list.size() + ")");
              out.println("#" + each.size() + ": " + System.nanoTime());
            }
            out.printf("%d %.2f %s%n", list.get(0), 0.5, String.join(text, "" + map, "end"));
            out.println(java.math.BigInteger.TEN.pow(30));
            out.flush();
          }
        }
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
    explain:
      trace: java
      missing: ['error: package {org.} does not exist', 'error: package {com.} does not exist',
                'error: package {edu.} does not exist', 'error: package {javafx.} does not exist']
      causes: &jvm_causes
        Exception in thread: an exception is not caught
        ArithmeticException: ArithmeticException, such as a division by zero
        .ArrayIndexOutOfBoundsException: ArrayIndexOutOfBoundsException, an index is outside its array
        .StringIndexOutOfBoundsException: StringIndexOutOfBoundsException, an index is outside its string
        .IndexOutOfBoundsException: IndexOutOfBoundsException, an index is outside its list
        NullPointerException: NullPointerException, a null reference is used
        NumberFormatException: NumberFormatException, a text that is read is not such a number
        InputMismatchException: InputMismatchException, the next word is not of the type asked for
        NoSuchElementException: NoSuchElementException, it reads past the end of the input or a collection
        NegativeArraySizeException: NegativeArraySizeException, an array is given a negative size
        ClassCastException: ClassCastException, a value is not of the class that it is cast to
        ConcurrentModificationException: ConcurrentModificationException, a collection changes during a loop over it
        FileNotFoundException: FileNotFoundException, it opens a file that is not there
        NoSuchFileException: NoSuchFileException, it opens a file that is not there
      habits:
        - say: make one `Scanner` and keep it, as the first `{}` takes all of a file's input
          replace:
            'new Scanner(System.in)': &one_scanner >-
              ((java.util.Scanner) System.getProperties().computeIfAbsent("scanner",
              ownKey -> new java.util.Scanner(System.in)))
            'new java.util.Scanner(System.in)': *one_scanner
        - say: make one reader and keep it, as the first `{}` takes all of a file's input
          replace:
            'new BufferedReader(new InputStreamReader(System.in))': >-
              ((java.io.BufferedReader) System.getProperties().computeIfAbsent("reader",
              ownKey -> new java.io.BufferedReader(new java.io.InputStreamReader(System.in))))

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
    explain:
      missing: ["Cannot find module '{}'"]
      causes:
        "\nTypeError": TypeError, a value is undefined or of the wrong type
        "\nReferenceError": ReferenceError, a name is not defined
        "\nRangeError": RangeError, a size or number is out of range
        "Error: ENOENT": it opens a file that is not there
        Cannot find module: it requires a module that is not installed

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
    explain: {causes: *jvm_causes}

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
      missing: ["Can't find unit {} used"]
      causes:
        "Runtime error 2 ": run-time error 2, it opens a file that is not there
        "Runtime error 3 ": run-time error 3, it opens a file in a folder that is not there
        "Runtime error 5 ": run-time error 5, it may not open that file
        "Runtime error 100 ": run-time error 100, it reads past the end of a file
        "Runtime error 102 ": run-time error 102, a file is used before `assign`
        "Runtime error 103 ": run-time error 103, a file is used before `reset` or `rewrite`
        "Runtime error 104 ": run-time error 104, a file is not open for reading
        "Runtime error 105 ": run-time error 105, a file is not open for writing
        "Runtime error 106 ": run-time error 106, a text that is read is not such a number
        "Runtime error 200 ": run-time error 200, division by zero
        "Runtime error 201 ": run-time error 201, an index or value is outside its range
        "Runtime error 202 ": run-time error 202, the stack is full
        "Runtime error 204 ": run-time error 204, an invalid pointer is freed
        "Runtime error 205 ": run-time error 205, a real number is too large
        "Runtime error 207 ": run-time error 207, an invalid operation on a real number
        "Runtime error 208 ": run-time error 208, division by zero
        "Runtime error 215 ": run-time error 215, a number is too large for its type
        "Runtime error 216 ": run-time error 216, an invalid address is used
        An unhandled exception: an exception is not caught
        "EInOutError: File not found": EInOutError, it opens a file that is not there
        "EInOutError: Invalid input": EInOutError, a text that is read is not such a number
        EDivByZero: EDivByZero, division by zero
        ERangeError: ERangeError, an index or value is outside its range
        EConvertError: EConvertError, a text is not such a number
        EAccessViolation: EAccessViolation, an invalid address is used
      habits:
        - say: remove the unit `crt` and its calls, as it is for a screen and breaks long lines
          slip: windows
          replace: {'uses crt;': '', 'uses wincrt;': '', 'uses crt,': uses, ', crt;': ;,
                    ', crt,': ',', 'clrscr()': '', clrscr: '', 'readkey()': '', readkey: '',
                    'textcolor(...)': '', 'delay(...)': '', 'until keypressed': until true}
        - say: remove `{}`, which only Windows has
          slip: windows
          replace: {'uses windows;': '', 'uses windows,': uses, ', windows;': ;}

  # The last row that has an ending gets it, so .py is CPython unless PyPy is asked for.
  pypy3:
    name: PyPy 3
    endings: [.pypy, .py, .py3]
    codes: [python3, python3numpy]
    install: pypy3
    lone_file: __main__.py
    utf8_only: true
    compile: [pypy3, -I, -m, py_compile, '{sources}']
    bytecode: [pypy3, -I, -m, compileall, -b, -f, -q, '{sources}']
    bytecode_ending: .pyc
    run: [pypy3, -B, '{flags}', '{folder}/{entry}']
    version: [pypy3, -c, 'import sys; print("PyPy %d.%d.%d" % sys.pypy_version_info[:3])']
    # The nursery would otherwise be sized by the host's processor cache.
    environment: [ONLINE_JUDGE=1, PYTHONHASHSEED=0, PYPY_GC_NURSERY=4MB]
    lift_limits: [PYTHONINTMAXSTRDIGITS=0]
    memory_allowance: 80
    out_of_memory: ["\nMemoryError"]
    self_test: |
      print(2 * int(input()))
    explain: &python_explained
      trace: python
      missing: ["No module named '{}'"]
      causes:
        Traceback (most recent call last): an exception is not caught
        "\nAssertionError": AssertionError, an assertion fails
        "\nAttributeError": AttributeError, a value has no such attribute or method
        "\nEOFError": EOFError, it reads past the end of the input
        "\nFileNotFoundError": FileNotFoundError, it opens a file that is not there
        "\nImportError": ImportError, a module has no such name
        "\nIndexError": IndexError, an index is outside its list or string
        "\nKeyError": KeyError, a key is missing
        "\nModuleNotFoundError": ModuleNotFoundError, it imports a module that is not installed
        "\nNameError": NameError, a name is not defined
        "\nOverflowError": OverflowError, a number is too large
        "\nRecursionError": RecursionError, the recursion is deeper than `sys.setrecursionlimit` allows
        "\nStopIteration": StopIteration, `next` is called after the last item
        "\nTypeError": TypeError, a value is of the wrong type
        "\nUnboundLocalError": UnboundLocalError, a variable is used before it is set
        "\nValueError": ValueError, a value does not suit its use
        "\nValueError: invalid literal": ValueError, a text that is read is not one whole number
        "\nValueError: not enough values": ValueError, there are fewer values than names to take them
        "\nValueError: too many values": ValueError, there are more values than names to take them
        "\nZeroDivisionError": ZeroDivisionError, division by zero
      habits:
        - say: write `input` in place of Python 2's `{}`
          replace: {raw_input: input}
        - say: write `range` in place of Python 2's `{}`
          replace: {xrange: range}
        - say: remove `{}`, which only Windows has
          slip: windows
          replace: {import msvcrt: pass, 'msvcrt.getch()': None}

  python3:
    name: Python 3
    endings: [.py, .py3]
    codes: [python3numpy]
    install: python3
    # Under its own name, a lone queue.py would hide the library's module of that name.
    lone_file: __main__.py
    utf8_only: true
    compile: [python3, -I, -m, py_compile, '{sources}']
    bytecode: [python3, -I, -m, compileall, -b, -f, -q, '{sources}']
    bytecode_ending: .pyc
    run: [python3, -B, '{flags}', '{folder}/{entry}']
    # Without `site`, a program lacks `exit` and installed packages. Using one must end the try, so
    # a program that could survive that error, or look for what is missing, gets none.
    quick:
      after: -B
      add: [-S]
      seconds: 0.06
      unless: [except, finally, suppress, __exit__, __del__, atexit, Thread,
               importlib, pkgutil, builtins, modules]
    version: [python3, --version]
    environment: [ONLINE_JUDGE=1, PYTHONHASHSEED=0]
    # Python would refuse to read or print a number of over 4,300 digits.
    lift_limits: [PYTHONINTMAXSTRDIGITS=0]
    memory_allowance: 16
    out_of_memory: ["\nMemoryError"]
    self_test: |
      print(2 * int(input()))
    explain: *python_explained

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
    explain:
      missing: ["can't find crate for `{}`"]
      causes:
        panicked at: a panic
        index out of bounds: a panic, an index is outside its array
        attempt to divide by zero: a panic, division by zero
        on a `None` value: a panic, `unwrap` is called on `None`
        ParseIntError: a panic, a text that is read is not such a number
