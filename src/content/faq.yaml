# Shown in this order. An id is the answer's link (/faq#id), so keep it when you reword a question.
# Search finds the words of a question or its answer. When it finds none, it suggests questions,
# and `keywords` holds the other words that people use for each.

- id: what-is-the-trainer
  topic: The trainer
  question: What is the MenuFluent trainer, and can I use it today?
  keywords: free trial, example, LMS
  answer: >-
    It is an app that teaches your staff your own dishes, ingredients, allergens and wines, and you
    can use it today. For a demo, [try a sample lesson](/app/sample/lesson) with no account, or
    [start free](/app/sign-up) with your own menu.

- id: how-it-works
  topic: The trainer
  question: How does the app work?
  keywords: set up, getting started, register, create account, flashcards, quizzes, waiter, waitress, waitstaff
  answer: >-
    To get started, you import your menu and invite your team with a link or a QR code, and that is
    all the setup. The app makes questions from the menu and gives each person a lesson of about 10
    minutes a day, so nobody writes a quiz. During service, staff can search the same menu and
    filter it by a guest's allergy or diet.

- id: ios-and-android
  topic: The trainer
  question: Does it work on iPhone and Android phones, tablets, computers and other devices?
  keywords: Apple, Samsung, smartphone, cell phone, Chrome, Safari, Windows, requirements
  answer: >-
    Yes. It is a web app that opens in the browser of a mobile phone, an iPad, a laptop or a
    desktop, and you can install it on the home screen. There is nothing to download from the App
    Store or Google Play. It needs iOS 17.4 or later, or on Android a browser from March 2024 or
    later.

- id: offline
  topic: The trainer
  question: Does it work offline, with no wifi or internet?
  keywords: wi-fi, off-line, signal, reception, network, airplane mode, basement
  answer: >-
    Lessons and the menu do, once a person has signed in and opened the app on that phone. Answers
    are sent when the app next has a connection. If the phone's copy of the menu is more than 24
    hours old, anything marked free of an allergen, or as a dish that can be made without it, reads
    "ask the kitchen." Managing the menu and the team needs a connection.

- id: languages
  topic: The trainer
  question: Is it available in Spanish or other languages?
  keywords: translation, bilingual, multilingual, Español, French, Chinese
  answer: >-
    The trainer is in English and Spanish, and each person chooses their own language. That covers
    its screens, lessons and email. Dish names stay as the guest reads them, and it does not translate
    your menu, though you can add a Spanish description to each item. Search takes an ingredient in
    either language. The Spanish was made by an AI model, and no native speaker has reviewed it.

- id: integrations
  topic: The trainer
  question: Does it integrate with my POS or scheduling software?
  keywords: Clover, Lightspeed, Aloha, Micros, 7shifts, API, sync
  answer: >-
    No. There is no integration with a point of sale such as Toast or Square, or with payroll or
    scheduling software. If yours can export the menu as a spreadsheet, you can import that file.

- id: spaced-repetition
  topic: The trainer
  question: What are spaced repetition and retrieval practice?
  answer: >-
    Retrieval practice means answering from memory instead of rereading. Spaced repetition means
    meeting a question again after a gap, sooner if you missed it and later if you knew it. Every
    lesson uses both. The [research behind them](/disclaimer#5-research-basis) is about learning in
    general, and did not test MenuFluent.

- id: time-to-fluency
  topic: The trainer
  question: How long does it take? Can a server really be fluent in 7-10 days?
  keywords: duration, how fast, how quickly
  answer: >-
    Ready for the floor, yes, if they learn quickly or have worked your menu. That first stage is
    every allergen, what each dish is, and a line on each cocktail and wine by the glass. In our own
    simulation, which is not a study of real staff, on a menu of 117 dishes, wines and cocktails it
    took a quick learner 9 daily lessons, someone who had worked the menu 7, and a typical learner
    19. The whole menu, with every bottle and price, takes far longer. The app gives an
    estimate for your menu, and each person a date of their own.

- id: grading
  topic: The trainer
  question: Are staff graded?
  keywords: ServSafe, certified, gamification, rewards, grades
  answer: >-
    No. There is no formal grading and no test or exam to fail, and no certificate or food safety
    certification, though managers can track progress. A missed question shows the right answer and
    comes back. Staff earn points, streaks and badges, and there is a team board, or leaderboard,
    that a manager can turn off. A manager can also ask five questions in person and sign a stage
    off, which leaves a dated record and no grade.

- id: only-wine
  topic: Your menu
  question: Is it only for wine?
  keywords: liquor, alcohol, sommelier, coffee
  answer: >-
    No. It covers dishes, wines and other beverages, so bartenders can learn cocktails, spirits,
    beer and drinks without alcohol. If the wine list is all you want to teach, load only that.

- id: adding-a-menu
  topic: Your menu
  question: How do I upload my menu?
  keywords: Google Sheets, picture, image, scan, template
  answer: >-
    Import the menu that you already have: a PDF, photos of its pages, a Word file, a saved web page,
    or a spreadsheet as an Excel (.xlsx) or CSV file. You can also paste text, or type items one at a
    time. The file is read on your own device, and photos in English and Spanish only. No reading is
    perfect, so you check each item beside the original, the doubtful ones first, and nothing is saved
    until you confirm it.

- id: allergens
  topic: Your menu
  question: Can I enter ingredients and allergens?
  keywords: allergies, celiac, gluten-free, lactose, halal, kosher, nutrition, calories, recipes, liability
  answer: >-
    Yes. Each item lists its ingredients and its status for the nine major US allergens (milk or
    dairy, eggs, fish, crustacean shellfish, tree nuts, peanuts, wheat, soy and sesame), plus
    gluten, celery, lupin, mollusks, mustard and sulfites. Only a manager can confirm that it is
    free of one, and anything left blank reads "ask the kitchen." Keeping this correct is up to your
    restaurant, and the app is no substitute for checking with the kitchen. The allergy filter covers
    dietary needs in the same way: vegetarian, vegan, no pork, no alcohol, and foods that you name, such as garlic. You can
    print a dated allergen chart.

- id: components
  topic: Your menu
  question: What if a sauce changes, or dishes share a fryer?
  keywords: stock, dough, prep, sub-recipe, cross-contamination
  answer: >-
    Make the sauce a component and change it once. You see which dishes it touches before you save,
    and staff see where an allergen comes from and whether the sauce can be left off. A shared fryer
    gives each dish cooked in it "may contain" for the allergens of the others.

- id: photos
  topic: Your menu
  question: Can I add photos of dishes?
  keywords: camera, plating
  answer: >-
    Yes, one for each item. Take it with your phone, or upload many at once, matched by file name.
    Only your team can see them, on the menu and in lessons, with or without a connection.

- id: pairings
  topic: Your menu
  question: Does it teach food and wine pairings?
  answer: >-
    Yes, the pairings you choose. Record them on a dish or a wine, and lessons ask them the way a
    guest does: "Which glass with the halibut?" Where you have chosen none, it teaches two rules of
    thumb, marked as general knowledge: fuller reds with red meat, and crisp whites with seafood.

- id: pronunciation
  topic: Your menu
  question: Does it help with foreign terms and pronunciation?
  keywords: pronounce, accent
  answer: >-
    You can spell out how a name sounds, such as "shah-BLEE," and write a line for the table that
    explains a term like "beurre blanc." Staff say these aloud and compare with what you wrote.
    Where you have written nothing, a small reference of grapes, regions and menu terms gives a line
    and how to say it, marked as general knowledge. There is no audio.

- id: menu-updates
  topic: Your menu
  question: What happens when I update the menu?
  keywords: new dish, menu changes
  answer: >-
    Staff are retrained on only the fact that changed, such as a new vintage or a different garnish,
    and you see who has not learned it yet. If you edit a dish's name, description or ingredients,
    its allergen-free marks are withdrawn until a manager confirms them again, unless you say that
    only the wording changed.

- id: seasonal-menus
  topic: Your menu
  question: Does it handle seasonal menus and specials?
  keywords: brunch, happy hour, holiday, limited time
  answer: >-
    Yes. Give a seasonal menu or an item a first and a last day. It enters lessons ten days before
    the first and drops out after the last. A special for one night goes in
    [tonight's briefing](/faq#tonight), and a past one comes back in one tap.

- id: tonight
  topic: Your menu
  question: Can I give staff a briefing before the pre-shift meeting?
  keywords: line-up, announcement, soup of the day
  answer: >-
    Yes. From your phone, add today's specials, mark what is sold out or running low, pick something
    to push and write a note. Staff see it first when they open the app, with quick questions on
    it. You see who has read it, and can run it as a quiz at lineup.

- id: sold-out
  topic: Your menu
  question: Can I 86 a dish that is sold out?
  keywords: eighty-six, out of stock, inventory, unavailable
  answer: >-
    Yes. A manager can mark an item sold out or running low at one restaurant, and an open phone
    shows it within a minute. The mark ends at 4 a.m., unless you keep it until you clear it.

- id: assigning-lessons
  topic: Your team
  question: Do I have to assign lessons?
  keywords: new employee, turnover
  answer: >-
    No. Lessons are assigned to all staff automatically, including each new hire who joins, so they
    double as onboarding. Each job (server, bartender, host or runner) has its own stages, and every
    allergen is in the first. Someone who has worked the menu is asked first, and taught only what
    they miss.

- id: reminders
  topic: Your team
  question: Does it send staff reminders or notifications?
  keywords: SMS, text message, alerts, do not disturb
  answer: >-
    Yes, by push notification, or by email to someone who has not turned those on. Each person chooses
    their days and time, or none. They get at most one a day, and none in quiet hours or once the
    lesson is done. You can nudge someone who has stopped, and a changed allergen is announced to the
    team. On an iPhone, notifications need the app on the home screen.

- id: tracking-progress
  topic: Your team
  question: How do managers track progress?
  keywords: dashboard, reporting, performance, monitor
  answer: >-
    Managers see who is ready, who is behind and who has stopped, and each person has a page with
    their stage, their own ready-by date, weak spots and sign-offs. Ready means that they have known
    every allergen fact and 90% of the rest of their job's first stage. Managers also see the
    facts the team misses most, can print a pre-shift sheet, and get an email each Monday
    of who is ready.

- id: multiple-locations
  topic: Your team
  question: Does it support multiple locations, such as a chain or a franchise?
  keywords: multi-unit, group, branches, venues
  answer: >-
    Yes. One company can run several restaurants, each with its own menu or a shared one, and
    directors see them side by side. For the assessment, submit one for each location.

- id: roles
  topic: Your team
  question: Who can see what? Are there roles and permissions?
  keywords: admin, fired, quit, remove employee
  answer: >-
    Directors see every restaurant in the company, and Managers their own, including each person's
    progress and study minutes. Employees see the menu and their own progress. On the team board,
    coworkers see only a first name, a last initial and the week's points. When someone leaves, you
    can deactivate their account.

- id: signing-in
  topic: Your team
  question: How do staff log in, and what if they forget a password?
  keywords: username, locked out, logon
  answer: >-
    Each person needs an email address, and [signs in](/app) with it and a password of their own. To
    reset a password, choose "Forgot password?" on the login screen, and we email a link.

- id: days-off
  topic: Your team
  question: What if someone misses a few days?
  keywords: vacation, part-time, sick
  answer: >-
    Their next lesson still takes about 10 minutes, with no backlog to clear. A streak survives two
    days off in a row. Someone who practices less often takes longer to be ready.

- id: paid-study-time
  topic: Your team
  question: Does study time count as paid time?
  keywords: labor law, overtime, timesheet
  answer: >-
    Training that you assign may count as paid time, so check the wage rules where you operate.
    Managers can export each person's active study minutes by day as a CSV file. They can also
    limit reminders to set hours, or turn them off. The simplest approach is to schedule lessons on
    the clock.

- id: free-tier
  topic: Pricing and Early Adopters
  question: How much does it cost? Is there a free tier, and do I need a credit card?
  keywords: prices, costs, fees, charge, expensive, cheap, money, monthly, per month, purchase, quote
  answer: >-
    The whole trainer is free today, with no fee per user or per restaurant, and
    [signing up](/app/sign-up) takes no credit card. It is not a trial that runs out. There are no
    paid plans yet, so there is nothing to buy and no pricing to show. If we add one, you see its price first and pay
    only if you agree to it.

- id: cancelling
  topic: Pricing and Early Adopters
  question: Is there a contract, and how do I cancel?
  keywords: cancellation, commitment, invoice
  answer: >-
    There is no subscription, no billing and no minimum term, so there is no payment to stop or
    refund. To cancel, stop using it or [delete your account or company](/faq#delete-my-data). Our
    [Terms of Service](/terms) apply while you use it.

- id: early-adopter-program
  topic: Pricing and Early Adopters
  question: What is the Early Adopter program?
  keywords: promo code, voucher, beta, waitlist
  answer: >-
    [Early Adopters](/earlyadopter) get a coupon for 3 months of full access, free, for use on a
    paid plan once there is one. You do not need it to use the trainer today. Owners, managers and
    employees can all join, once for each email address. There is no other discount. We take no
    card, so nothing renews.

- id: launch-date
  topic: Pricing and Early Adopters
  question: When do I get my coupon, and where do I use it?
  answer: >-
    We email it on day one of our launch, which is the day paid plans open. We have not set that
    date, and there is nowhere to redeem a coupon yet. Each address gets one coupon. If you
    unsubscribed before it came, sign up again and confirm with the link that we email you.

- id: what-is-the-assessment
  topic: The free assessment
  question: What is the restaurant assessment?
  keywords: survey, questionnaire, audit
  answer: >-
    It is 24 questions about how your front-of-house team learns, describes and sells your menu, for
    whoever sees the floor most often. As soon as you submit, you get a score out of 100 and a
    report on your strengths and gaps. It is free, and you can [take it now](/assessment) with no
    account and no sales reports at hand.

- id: whats-in-the-report
  topic: The free assessment
  question: What does the report tell me?
  answer: >-
    It scores six categories: menu fluency, training and onboarding, service consistency, upselling
    and pairing, menu updates, and guest feedback. It shows where you have the most to gain and
    gives up to three next steps that you can start without buying anything. It also estimates what
    closing the gap could add to your sales.

- id: how-scores-work
  topic: The free assessment
  question: How is my score worked out?
  answer: >-
    Each answer is worth 0 to 100 points. A category is the average of its four answers, and your
    overall score is the average of the six categories. The score reflects only what you tell us and
    does not rank you against other restaurants.

- id: projected-score
  topic: The free assessment
  question: Can I rely on the projected score and the revenue estimate for my ROI?
  keywords: profit, return on investment, guarantee
  answer: >-
    Treat them as a rough sense of scale, and do not budget on them. They come from our own
    assumptions, not from results measured in restaurants. On the report you can replace our average
    check, seats, turns and days open with yours. The [Disclaimer](/disclaimer#3-assumptions) gives
    both formulas.

- id: finish-later
  topic: The free assessment
  question: Can I stop partway and finish later?
  answer: >-
    Yes, as long as you keep the browser tab open. Your answers are saved in that tab as you go and
    survive a reload, but closing the tab clears them. Nothing reaches us until you submit.

- id: share-the-report
  topic: The free assessment
  question: Can I save, print or share my report?
  answer: >-
    Yes. We email you a lasting link, which is also on the report for you to copy, and there is a
    PDF and a print version. The PDF and print version show the best-case projection, so their
    projected scores can be higher than the typical ones on screen. If the email does not arrive,
    check your spam folder. One address gets three emails a day from our forms; past that, the
    newest report follows when the day is up.

- id: what-we-store
  topic: Privacy and support
  question: What do you store?
  answer: >-
    For the assessment: your restaurant's name, your name and email, your location if you give it,
    your answers and results, your consent and marketing choices, and your browser's time zone and
    user agent. For the trainer: your menus, a log of changes, and each person's name, email, role,
    restaurants, last visit, answers and study time. The
    [Privacy Policy](/privacy#how-long-we-keep-it) says how long we keep each.

- id: security
  topic: Privacy and support
  question: Is my data safe and secure?
  keywords: encryption, encrypted, GDPR, CCPA, compliance
  answer: >-
    The site is served over HTTPS, passwords are stored only as hashes, and the database keeps each
    company's data apart. No system is perfectly secure: the [Privacy Policy](/privacy) and the
    [Data Processing Addendum](/dpa) describe our security and your rights.

- id: who-sees-my-report
  topic: Privacy and support
  question: Who can see my report?
  answer: >-
    Our team can, and so can anyone who has its link. The link cannot be guessed, and the report
    does not show your email address. It does show your name, your restaurant and your answers, so
    share it only with people you want to see those.

- id: cookies
  topic: Privacy and support
  question: Do you use cookies or trackers?
  answer: >-
    No. The site has no cookies or trackers, and its pages load nothing from other companies. We
    count visits ourselves, as daily totals with no visitor ID, and not if your browser sends Global
    Privacy Control. Your assessment draft and latest report stay in your browser tab until you
    close it. The trainer keeps your sign-in, the menu, its photos and your answers on your device until you
    sign out.

- id: marketing-email
  topic: Privacy and support
  question: Will you sell my details or send me marketing?
  keywords: newsletter, opt out
  answer: >-
    We do not sell your details. The assessment adds you to our marketing list only if you check the
    box for it, and joining as an Early Adopter brings only the confirmation and your coupon. Every
    marketing email has a one-click unsubscribe.

- id: delete-my-data
  topic: Privacy and support
  question: How do I get a copy of my data, or have it deleted?
  keywords: erase, close account, backup
  answer: >-
    In the trainer, you can delete your own account, and a director can export or delete the whole
    company. Deletion there is immediate. For an assessment, a sign-up or anything else, ask through
    the [contact form](/contact), giving the email address you used. We respond within 30 days.

- id: contact
  topic: Privacy and support
  question: How do I reach a person for help or support? Can I call?
  keywords: customer service, phone number, chat, problem, bug
  answer: >-
    Send a message through the [contact form](/contact). It goes to our team's inbox, and we reply
    by email in 2-3 days. There is no phone line.
