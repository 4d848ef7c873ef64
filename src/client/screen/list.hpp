#pragma once

#include "naval/client/listing.hpp"
#include "screen.hpp"

namespace naval::client {

// Rows from the server, on one page or several, and what can be done with the chosen one.
class List : public Screen {
 public:
  struct Page {
    std::string name;
    Listing listing;
    std::string request;  // empty if the session already has the rows
  };

  List(App& app, std::string title, std::vector<Page> pages)
      : Screen(app), title_(std::move(title)), pages_(std::move(pages)) {}

  std::string title() const override { return title_; }
  void tick() override;
  void draw(Canvas& canvas) const override;
  Hints hints() const override;
  void press(const Key& pressed) override;

 protected:
  struct Action {
    Hint hint;
    std::function<void()> run;
  };

  // `row` is null if the list is empty.
  virtual std::vector<Action> actions(const Message* row) const = 0;
  // For a page without a request.
  virtual std::span<const Message> known_rows() const { return {}; }
  virtual std::string request() const { return page().request; }
  virtual Listing listing() const { return page().listing; }
  virtual bool stands_out(const Message& /*row*/) const { return false; }
  // Returns the row at which the list begins.
  virtual int draw_above(Canvas& /*canvas*/) const { return 2; }

  const Page& page() const { return pages_[page_]; }
  // Once it is another list that is to be shown.
  void start_over();
  // For a request that changes the list.
  OnReply then_refresh() const;
  void change(const std::string& request) const { session_.ask(request, then_refresh()); }
  Action by_code() const;
  Action to_profile(const std::string& name) const;

 private:
  const Message* chosen() const { return rows_.empty() ? nullptr : &rows_[chosen_]; }
  void show(std::span<const Message> rows, const std::string& refusal);
  int draw_tabs(Canvas& canvas, int y) const;

  std::string title_;
  std::vector<Page> pages_;
  int page_ = 0;
  std::vector<Message> rows_;
  std::string instead_of_rows_;
  int chosen_ = 0;
  bool moved_ = false;  // until then, a tournament's page keeps to the player's own row
  mutable Instant next_refresh_;
};

}  // namespace naval::client
