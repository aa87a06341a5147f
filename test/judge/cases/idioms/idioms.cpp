// The first word of the input names the idiom, so that one compile serves them all.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
using namespace std;

#define IDIOM(name) if (!strcmp(chosen, #name))

int table[40'000'000], barelyUsed[200'000'000];
ofstream globalFile;
struct Farewell {
  bool isWanted;
  ~Farewell() { if (isWanted) puts("destroyed"); }
} farewell;

[[gnu::noinline]] long long depth(int n) {
  volatile int frame[8] = {n};
  return n ? depth(n - 1) + frame[0] : 0;
}

[[gnu::noinline]] int sumOfLocalArray() {
  volatile int local[10'000'000];
  for (int i = 0; i < 10'000'000; i += 1000) local[i] = 1;
  return local[0] + local[9'999'000];
}

int main() {
  char head[64] = {}, chosen[64], word[64];
  // This leaves the input unread.
  pread(0, head, sizeof head - 1, 0);
  sscanf(head, "%s", chosen);
  int a, b;

  IDIOM(cin) { cin >> word >> a >> b; cout << a + b << endl; }
  IDIOM(cin_unsynchronised) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr)->exceptions(ios::badbit);
    for (string line; getline(cin, line);) cout << line.size() << '\n';
  }
  IDIOM(scanf) { while (scanf("%s", word) != EOF) printf("%s %.3Lf\n", word, 1.0L / 3); }
  IDIOM(getchar_unlocked) { while ((a = getchar_unlocked()) != EOF) putchar_unlocked(a); }
  IDIOM(fread) { fwrite(word, 1, fread(word, 1, sizeof word, stdin), stdout); }
  IDIOM(read_and_write) { write(1, word, read(0, word, sizeof word)); }
  IDIOM(mmap_of_stdin) {
    struct stat status;
    fstat(0, &status);
    fwrite(mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, 0, 0), 1, status.st_size, stdout);
  }
  IDIOM(shared_mmap_of_stdin) { puts((char *)mmap(nullptr, lseek(0, 0, SEEK_END), PROT_READ, MAP_SHARED, 0, 0)); }
  IDIOM(rewind) { scanf("%s", word); rewind(stdin); printf("%c\n", getchar()); }
  IDIOM(freopen) {
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
    ios::sync_with_stdio(false);
    cin >> word >> a >> b;
    cout << a + b;
  }
  IDIOM(freopen_as_binary) { freopen(nullptr, "rb", stdin); printf("%d\n", getchar()); }
  IDIOM(freopen_if_present) {
    if (fopen("local.in", "r")) freopen("local.in", "r", stdin);
    printf("%d %d\n", getchar(), access("input.txt", R_OK));
  }
  IDIOM(fopen_left_open) {
    fscanf(fopen("INPUT.TXT", "rt"), "%s %d %d", word, &a, &b);
    fprintf(fopen("OUTPUT.TXT", "wt"), "%d\n", a + b);
  }
  IDIOM(ifstream) { ifstream in("input.txt"); ofstream out("output.txt"); in >> word >> a >> b; out << a + b; }
  IDIOM(ofstream_left_open_at_exit) { globalFile.open("output.txt"); globalFile << 7; exit(0); }
  IDIOM(exit_with_a_code) { cout << 7; exit(3); }
  IDIOM(quick_exit) { cout << 1 << flush << 2; _Exit(0); }
  IDIOM(atexit) { farewell.isWanted = true; atexit([] { puts("at exit"); }); }
  IDIOM(exception) { try { stoi("x"); } catch (const exception &error) { puts(error.what()); } }
  IDIOM(int128) { __int128 big = (__int128)LLONG_MAX * LLONG_MAX; cout << (long long)(big % 1'000'000'007); }
  IDIOM(pb_ds) {
    using namespace __gnu_pbds;
    tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered;
    for (int key : {5, 1, 9}) ordered.insert(key);
    cout << *ordered.find_by_order(1) << ordered.order_of_key(9);
  }
  IDIOM(large_static_array) {
    for (size_t i = 0; i < size(table); i += 1024) table[i] = i;
    cout << table[1024 * head[0]];
  }
  IDIOM(static_array_above_the_limit_and_barely_used) { barelyUsed[head[0]] = 7; cout << barelyUsed[chosen[0]]; }
  IDIOM(large_local_array) { cout << sumOfLocalArray(); }
  IDIOM(recursion_a_million_deep) { cout << depth(1'000'000); }
  IDIOM(setrlimit_for_the_stack) {
    rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_STACK, &limit);
    cout << depth(1000);
  }
  IDIOM(thread) { thread([] { cout << depth(50'000); }).join(); }
  IDIOM(random_device) { random_device device; cout << (device() != device() || device() != device()); }
  IDIOM(seeded_random) { srand(5); cout << rand() << ' ' << mt19937(5)(); }
  IDIOM(clocks) {
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 500;);
    cout << (clock() < CLOCKS_PER_SEC) << (time(nullptr) > 1e9) << (chrono::steady_clock::now().time_since_epoch().count() > 0);
  }
  IDIOM(system_pause) { cout << 7 << endl; system("pause"); }
  IDIOM(setlocale) { setlocale(LC_ALL, "Russian"); cout << "ёж " << 1.5; }
  IDIOM(online_judge) { cout << ONLINE_JUDGE; }
}
