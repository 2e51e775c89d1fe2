# Shown in this order. An id is the answer's link (/faq#id), so keep it when you reword a question.

- id: what-is-the-trainer
  topic: The trainer
  question: What is the MenuFluent trainer, and can I use it today?
  answer: >-
    It is an app that teaches your staff your own dishes, ingredients, allergens and wines, and you
    can use it today. [Try a sample lesson](/app/sample/lesson) with no account, or
    [start free](/app/sign-up) with your own menu.

- id: how-it-works
  topic: The trainer
  question: How does the app work?
  answer: >-
    You import your menu and invite your team with a link or a QR code. The app makes questions from
    the menu and gives each person a lesson of about 10 minutes a day, so nobody writes a quiz.
    During service, staff can search the same menu and filter it by a guest's allergy.

- id: ios-and-android
  topic: The trainer
  question: Does it work on iPhone and Android phones?
  answer: >-
    Yes. It is a web app that opens in the browser and can be added to the home screen. It is not in
    the app stores. It needs iOS 17.4 or later, or on Android a browser from March 2024 or later.

- id: offline
  topic: The trainer
  question: Does it work without a connection?
  answer: >-
    Lessons and the menu do, once a person has signed in and opened the app on that phone. Answers
    are sent when the app next has a connection. If the phone's copy of the menu is more than 24
    hours old, anything marked free of an allergen reads "ask the kitchen." Managing the menu and
    the team needs a connection.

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
  question: Can a server really be fluent in 7-10 days?
  answer: >-
    That is the aim, and it holds only for a short menu and a quick learner. In our own simulation,
    which is not a study of real staff, a quick learner was ready on 20 items after 8 daily lessons
    and a typical learner after 19. On 30 items they took 11 and 23. Once your menu is in, the app
    gives you an estimate for it, and you can move the date or teach fewer topics.

- id: grading
  topic: The trainer
  question: Are staff graded?
  answer: >-
    No. There is no formal grading and no exam to fail, though managers can track progress. A missed
    question shows the right answer and comes back. Staff earn points, streaks and badges, and there
    is a team board that a manager can turn off.

- id: only-wine
  topic: Your menu
  question: Is it only for wine?
  answer: >-
    No. It covers dishes, wines and other beverages, such as cocktails and beer. If the wine list is
    all you want to teach, load only that.

- id: adding-a-menu
  topic: Your menu
  question: How do I get my menu in?
  answer: >-
    Import an Excel (.xlsx) or CSV file, paste text, or type items one at a time. It does not read
    photos or PDF files, but you can paste the text of a PDF. A preview shows what was read and what
    was skipped, and nothing is saved until you confirm it.

- id: allergens
  topic: Your menu
  question: Can I enter ingredients and allergens?
  answer: >-
    Yes. Each item lists its ingredients and its status for the nine major US allergens, plus
    gluten, celery, lupin, mollusks, mustard and sulfites. Only a manager can confirm that it is
    free of one, and anything left blank reads "ask the kitchen." Keeping this correct is up to your
    restaurant, and the app is no substitute for checking with the kitchen.

- id: pairings
  topic: Your menu
  question: Does it teach food and wine pairings?
  answer: >-
    Yes, the pairings you choose. Record them on a dish or a wine, and lessons ask them the way a
    guest does: "Which glass with the halibut?"

- id: pronunciation
  topic: Your menu
  question: Does it help with foreign terms and pronunciation?
  answer: >-
    You can spell out how a name sounds, such as "shah-BLEE," and write a line for the table that
    explains a term like "beurre blanc." Staff say these aloud and compare with what you wrote.
    There is no audio and no separate guide to foreign terms, and the app is in English only.

- id: menu-updates
  topic: Your menu
  question: What happens when I update the menu?
  answer: >-
    Staff are retrained on only the fact that changed, such as a new vintage or a different garnish,
    and you see who has not learned it yet. Changing a dish's ingredients also withdraws its
    allergen-free marks until a manager confirms them again.

- id: seasonal-menus
  topic: Your menu
  question: Does it handle seasonal menus and specials?
  answer: >-
    Yes. Give a seasonal menu or a special a first and a last day. Its items enter lessons ten days
    before the first and drop out after the last.

- id: assigning-lessons
  topic: Your team
  question: Do I have to assign lessons?
  answer: >-
    No. Lessons are assigned to all staff automatically, including each new hire who joins. Changes,
    allergens and the items you mark as a priority come first. The app sends no push notifications
    or reminder emails, so give lessons a regular time, such as before lineup.

- id: tracking-progress
  topic: Your team
  question: How do managers track progress?
  answer: >-
    Managers see who is ready, who is behind and who has stopped, with each person's progress by
    menu section. Ready means knowing every allergen fact and 90% of the rest. They also see the
    facts the team misses most, and can print a one-page pre-shift sheet.

- id: multiple-locations
  topic: Your team
  question: Does it support multiple locations?
  answer: >-
    Yes. One company can run several restaurants, each with its own menu or a shared one, and
    directors see them side by side. For the assessment, submit one for each location.

- id: roles
  topic: Your team
  question: Who can see what?
  answer: >-
    Directors see every restaurant in the company, and Managers their own, including each person's
    progress and study minutes. Employees see the menu and their own progress. On the team board,
    coworkers see only a first name, a last initial and the week's points. When someone leaves, you
    can deactivate their account.

- id: days-off
  topic: Your team
  question: What if someone misses a few days?
  answer: >-
    Their next lesson still takes about 10 minutes, with no backlog to clear. A streak survives two
    days off in a row. Someone who practices less often takes longer to be ready.

- id: paid-study-time
  topic: Your team
  question: Does study time count as paid time?
  answer: >-
    Training that you assign may count as paid time, so check the wage rules where you operate.
    Managers can export each person's active study minutes by day as a CSV file. The simplest
    approach is to schedule lessons on the clock.

- id: free-tier
  topic: Pricing and Early Adopters
  question: Is there a free tier, and do I need a credit card?
  answer: >-
    The whole trainer is free today, and [signing up](/app/sign-up) takes no credit card. There are
    no paid plans yet. If we add one, you see its price first and pay only if you agree to it.

- id: early-adopter-program
  topic: Pricing and Early Adopters
  question: What is the Early Adopter program?
  answer: >-
    [Early Adopters](/earlyadopter) get a coupon for 3 months of full access, free, for use on a
    paid plan once there is one. You do not need it to use the trainer today. Owners, managers and
    employees can all join, once for each email address. We take no card, so nothing renews.

- id: launch-date
  topic: Pricing and Early Adopters
  question: When do I get my coupon, and where do I use it?
  answer: >-
    We email it on day one of our launch, which is the day paid plans open. We have not set that
    date, and there is nowhere to redeem a coupon yet.

- id: what-is-the-assessment
  topic: The free assessment
  question: What is the restaurant assessment?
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
  question: Can I rely on the projected score and the revenue estimate?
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
    check your spam folder: one address gets at most three from our forms in 24 hours.

- id: what-we-store
  topic: Privacy and support
  question: What do you store?
  answer: >-
    For the assessment: your restaurant's name, your name and email, your location if you give it,
    your answers and results, your consent and marketing choices, and your browser's user agent. For
    the trainer: your menus, a log of changes, and each person's name, email, role, restaurants,
    last visit, answers and study time. The [Privacy Policy](/privacy#how-long-we-keep-it) says how
    long we keep each.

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
    No. The site has no cookies, analytics or advertising trackers, and its pages load nothing from
    other companies. Your assessment draft and latest report stay in your browser tab until you
    close it. The trainer keeps your sign-in, the menu and your answers on your device until you
    sign out.

- id: marketing-email
  topic: Privacy and support
  question: Will you sell my details or send me marketing?
  answer: >-
    We do not sell your details. The assessment adds you to our marketing list only if you check the
    box for it, and joining as an Early Adopter brings only the confirmation and your coupon. Every
    marketing email has a one-click unsubscribe.

- id: delete-my-data
  topic: Privacy and support
  question: How do I get a copy of my data, or have it deleted?
  answer: >-
    In the trainer, you can delete your own account, and a director can export or delete the whole
    company. Deletion there is immediate. For an assessment, a sign-up or anything else, ask through
    the [contact form](/contact), giving the email address you used. We respond within 30 days.

- id: contact
  topic: Privacy and support
  question: How do I reach a person?
  answer: >-
    Send a message through the [contact form](/contact). It goes to our team's inbox, and we reply
    by email in 2-3 days.
