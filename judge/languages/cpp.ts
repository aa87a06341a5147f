import { gccLanguage } from './gcc.ts';

const STARTER = `#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);

}
`;

export const cpp = gccLanguage({
  name: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++', '.C'],
  packageCode: 'cpp',
  starter: { batch: STARTER, dialogue: STARTER },
  driver: 'g++',
  kind: 'c++',
  standards: ['gnu++20', 'gnu++17', 'gnu++11'],
});
