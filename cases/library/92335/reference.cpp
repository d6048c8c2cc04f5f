// Take the digits from the right, and read each run between zeros as a decimal number. A run has up
// to 13 digits, so trial division takes about a million steps at most.
bool is_prime(long long number) {
  for (long long divisor = 2; divisor * divisor <= number; ++divisor)
    if (number % divisor == 0) return false;
  return number > 1;
}

int solution(int n, int k) {
  int primes = 0;
  for (; n > 0; n /= k) {
    long long run = 0;
    for (long long place = 1; n % k != 0; n /= k, place *= 10) run += n % k * place;
    if (is_prime(run)) ++primes;
  }
  return primes;
}
