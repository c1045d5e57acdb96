# The topics of the `topic` head, with what each covers.
food: Eating, drinking, cooking and table manners
greetings: Greetings, forms of address, gestures, thanks and apologies
family: Kinship, elders, children, birth and coming of age
weddings: Courtship, engagement and marriage
death: Funerals, mourning and ancestors
religion: Worship, sacred places, fasting and belief
festivals: Holidays, ceremonies and performances
work: Workplace, business and school
hospitality: Visiting, hosting and the home
gifts: Gifts, tipping, bargaining and money
dress: Clothing, footwear and the body
public: Behaviour on transport, in queues and in public places
community: Neighbours, mutual help and customary authority
other: Only what none of the other topics covers
