# Model-written. The sites, people and events are invented.
navigation: [Home, Articles, About us, Contact]
footer: All rights reserved. Privacy policy and terms of use.
documents:
  - url: https://desk-support.example/viewtopic.php?t=9051
    shows: a thread with nothing cultural in it, which is mined and then dropped
    locale: en-US
    title: Printer driver stopped working after the update
    posts:
      - author: tonerlow
        text: >-
          Since last night's system update my laser printer shows up as an unknown device. I have restarted both
          machines and tried another cable, but every job just sits in the queue. Has anyone found a driver that works?
      - author: packet_wren
        text: >-
          The update replaces the driver with a generic one. Remove the printer, delete the old package, and then
          install the current version from the maker's site. Which version do you have now?
        signature: Two monitors, one keyboard, far too many cables.
      - author: tonerlow
        quote: 1
        text: >-
          It was version 4.2. I installed 5.1 as you said and the test page came out, although the option for
          double-sided printing is still grayed out.
      - author: mossy_byte
        text: >-
          Open the device settings and mark the duplex unit as installed. The new driver does not detect it over USB, so
          you have to switch it on yourself.
      - author: tonerlow
        text: That fixed it, and the queue is empty again. Thanks to both of you for the quick help.

  - url: https://southern-walks.example/guides/visiting-a-marae
    shows: an article on the customs of a people
    locale: en-NZ
    title: Customs to know before visiting a marae
    body: |
      A marae is the meeting place of a Māori community in New Zealand. Visitors who come for the first time are usually received with a pōwhiri, a welcome made up of calls, speeches and songs.
      <h2>Arriving</h2>
      In Māori custom, guests should wait together at the gate until they are called on to the marae. It is rude to walk in front of someone who is giving a speech. Visitors customarily present a koha, a gift that is now most often money in an envelope. The welcome ends with the hongi, a gentle pressing of noses, and a shared meal.
      <h2>Inside</h2>
      You must take off your shoes before entering the meeting house. Food and drink are not allowed inside it. Never sit on a table or on a pillow, because what touches food or the head is kept apart from the rest of the body. Guests are expected to ask before taking photographs.
      Protocol differs from one iwi to another, and your hosts will gladly explain their own.

  - url: https://allotment-diary.example/spring-open-day
    shows: an email address and a phone number, both fictional, which are masked
    locale: en-GB
    title: Spring open day at the allotments
    body: |
      Our spring open day will be held on the second Saturday in April, from ten in the morning until four. There will be seedlings for sale, a demonstration of composting, and tea in the big shed if the weather turns wet.
      Over the winter, volunteers relaid the central path and fitted six new water butts. The pond has been cleared, and the first frogspawn appeared there in the last week of February. We also have four raised beds for gardeners who find it hard to kneel.
      Three half plots will become vacant in May. The rent covers water and the use of shared tools, and the waiting list currently stands at eleven names. To join it, write to plots@allotment-diary.example or ring the secretary on +44 20 7946 0123 after six in the evening.
      Parking in the lane is limited, but the bus stops about two hundred yards from the main gate.

  - url: https://ink-and-heron.example/journal/painting-fog
    shows: a page that opts out of AI training
    locale: en-CA
    title: What a winter of painting fog taught me
    head: <meta name="robots" content="noai, noimageai">
    body: |
      I spent most of last winter trying to paint the fog that settles over the harbour before sunrise. The first thirty attempts looked like wet concrete, and I kept them in a drawer so that I could measure my progress later.
      My mistake was to treat fog as a colour. It behaves more like distance, taking away the contrast first and the edges afterwards. Once I understood that, I began to soak the paper, lay down a single pale wash, and add the boats only when the shine had left the surface.
      The palette shrank as the months went by. By March it held one blue, one earth brown and a little rose for the minutes when the sun comes through. The brushes grew larger, and each picture took less time than the walk to the pier.
      Twelve of these studies will hang in the library this summer, next to one of the failures from the drawer.

  - url: https://desk-support.example/reviews/compact-laser
    shows: a spec sheet, whose labels are not speakers
    locale: en-US
    title: A compact laser printer for a small desk
    body: |
      We used this printer for six weeks in an office of four people. It woke from sleep in about nine seconds, jammed only once, and produced sharp text even at small sizes. Photographs came out with visible bands, as they do on most machines at this price.
      Speed: Thirty pages a minute on one side, or sixteen on both.
      Paper: One tray for two hundred and fifty sheets, with a slot for envelopes.
      Connections: USB, wired network and wireless network.
      Weight: A little over fifteen pounds with the cartridge.
      Warranty: One year for parts and labor.
      The starter cartridge ran out after roughly seven hundred pages, so the cost of a full one belongs in any comparison. The fan is audible for a minute after each job, but the machine is silent the rest of the time.
