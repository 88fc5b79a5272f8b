#include "server/contest/accounts.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>

#include "base/csv.hpp"
#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "report/grades_csv.hpp"

namespace judge::server {
namespace {

std::string random_text(std::size_t length) {
  // No two of them look alike on a slip.
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
  std::string text(length, ' ');
  for (char& letter : text) letter = letters[randombytes_uniform(letters.size())];
  return text;
}

std::string new_password() {
  return fmt::format("{}-{}-{}", random_text(4), random_text(4), random_text(4));
}

std::string hash_of(const std::string& password) {
  // OWASP's parameters for Argon2id.
  constexpr int passes = 2;
  constexpr Bytes memory = mib(19);
  char hash[crypto_pwhash_STRBYTES];
  if (crypto_pwhash_str(hash, password.data(), password.size(), passes, memory.count) != 0) {
    throw JudgeError("there is no memory to hash a password");
  }
  return hash;
}

std::string digest_of_token(const std::string& token) { return Digest().add(token).hex(); }

}  // namespace

Accounts::Accounts(Store& store, fs::path passwords)
    : store_(store), passwords_(std::move(passwords)) {
  if (sodium_init() < 0) throw JudgeError("libsodium cannot start");
  pepper_ = random_text(52);
  hash_of_nobody_ = hash_of(pepper_);
  for (const Account& account : store.accounts()) accounts_[account.id] = account;
  for (const Session& session : store.sessions()) sessions_[session.digest] = session;
}

std::vector<Account> Accounts::all() const {
  const std::lock_guard lock(mutex_);
  std::vector<Account> all;
  all.reserve(accounts_.size());
  for (const auto& [id, account] : accounts_) all.push_back(account);
  std::ranges::stable_sort(all, {}, &Account::is_teacher);
  return all;
}

std::optional<Account> Accounts::find(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  return accounts_.contains(id) ? std::optional(accounts_.at(id)) : std::nullopt;
}

std::size_t Accounts::enrol(const std::vector<Account>& wanted) {
  std::vector<Account> fresh = wanted;
  std::erase_if(fresh, [&](const Account& each) { return find(each.id).has_value(); });
  return fresh.empty() ? 0 : give_passwords(fresh, true).size();
}

Fields Accounts::reset_passwords(const Strings& ids) {
  std::vector<Account> accounts;
  for (const std::string& id : ids) {
    const std::optional<Account> account = find(id);
    if (!account) throw InputError(fmt::format("there is no account '{}'", id));
    accounts.push_back(*account);
  }
  return give_passwords(accounts, false);
}

Fields Accounts::listed_passwords() const {
  Fields passwords;
  if (!fs::exists(passwords_)) return passwords;
  Fields ids;
  for (const Account& account : all()) ids[report::spreadsheet_text(account.id)] = account.id;
  for (const CsvRow& row : parse_csv(read_file(passwords_), ',').rows) {
    if (const std::string id(row[0]); ids.contains(id)) passwords[ids[id]] = row[3];
  }
  return passwords;
}

Fields Accounts::give_passwords(std::vector<Account> accounts, bool must_list) {
  const std::lock_guard changing(changing_);
  Fields given, listed = listed_passwords();
  std::map<std::string, Account> known;
  for (const Account& account : all()) known[account.id] = account;
  for (Account& account : accounts) {
    throw_if_interrupted();
    account.password_hash = hash_of(listed[account.id] = given[account.id] = new_password());
    known[account.id] = account;
  }
  // The file comes first, so that a crash leaves no account whose password nobody has.
  if (must_list || fs::exists(passwords_)) {
    std::string text = "id,name,role,password\n";
    for (const auto& [id, password] : listed) {
      text += fmt::format("{},{},{},{}\n", csv_field(report::spreadsheet_text(id)),
                          csv_field(report::spreadsheet_text(known[id].name)),
                          known[id].is_teacher ? "teacher" : "student", csv_field(password));
    }
    replace_file(passwords_, text, 0600);
  }
  store_.put(accounts);
  const std::lock_guard lock(mutex_);
  accounts_ = known;
  std::erase_if(sessions_, [&](const auto& each) { return given.contains(each.second.account); });
  std::erase_if(verified_, [&](const auto& each) { return given.contains(each.first); });
  return given;
}

void Accounts::throttle(const std::string& id, const std::string& address) {
  if (failures_here_.is_spent(address + " " + id) || failures_of_account_.is_spent(id) ||
      failures_from_address_.is_spent(address)) {
    throw Refusal(429, "Too many wrong passwords. Wait a minute, and try again.");
  }
}

Account Accounts::verify(const std::string& id, const std::string& password,
                         const std::string& address) {
  throttle(id, address);
  const std::optional<Account> account = find(id);
  const std::string& hash = account ? account->password_hash : hash_of_nobody_;
  if (recall(id, password) ||
      crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0) {
    const std::lock_guard lock(mutex_);
    if (account && accounts_.at(id).password_hash == hash) {
      verified_[id] = Digest().add(pepper_).add(password).hex();
      return *account;
    }
  }
  failures_here_.spend(address + " " + id);
  failures_of_account_.spend(id);
  failures_from_address_.spend(address);
  throw Refusal(401, "That id and that password do not go together.");
}

std::optional<Account> Accounts::recall(const std::string& id, const std::string& password) const {
  const std::string digest = Digest().add(pepper_).add(password).hex();
  const std::lock_guard lock(mutex_);
  return same_secret(verified_.of(id), digest) ? std::optional(accounts_.at(id)) : std::nullopt;
}

void Accounts::keep(const Session& session) {
  {
    const std::lock_guard lock(mutex_);
    sessions_[session.digest] = session;
    std::erase_if(sessions_,
                  [time = now()](const auto& each) { return each.second.expiry <= time; });
  }
  try {
    store_.put(session);
  } catch (const JudgeError&) {
    return;  // The teacher must get in when the disk is full. It holds until a restart.
  }
}

std::string Accounts::log_in(const Account& account) {
  std::vector<Session> own;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [digest, session] : sessions_) {
      if (session.account == account.id) own.push_back(session);
    }
  }
  if (own.size() >= max_sessions_per_account) {
    keep({std::ranges::min(own, {}, &Session::expiry).digest, account.id, Time()});
  }
  std::string token = random_text(52);
  keep({digest_of_token(token), account.id, now() + session_length});
  return token;
}

void Accounts::log_out(const std::string& token) { keep({digest_of_token(token), "", Time()}); }

std::optional<Account> Accounts::holder_of(const std::string& token) const {
  const std::string digest = digest_of_token(token);
  const std::lock_guard lock(mutex_);
  const auto session = sessions_.find(digest);
  if (session == sessions_.end() || session->second.expiry <= now()) return std::nullopt;
  return accounts_.at(session->second.account);
}

std::string csrf_token(const std::string& session_token) {
  return Digest().add("csrf").add(session_token).hex();
}

bool same_secret(const std::string& one, const std::string& other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

}  // namespace judge::server
