/* Edmonds's blossom algorithm for a perfect matching of least cost, on a complete graph.
 *
 * Each vertex has a price, and an edge is tight when its cost equals those of its ends. A stage
 * grows trees of tight edges from the unmatched vertices until two trees touch, which matches two
 * more. An odd cycle within a tree shrinks to one node, a blossom. When no tree can grow, the
 * prices move. Nodes below `count` are vertices, and the rest are blossoms. */
#include "community/tournaments/matching.h"

#include <stdlib.h>

enum { NONE = -1 };

typedef enum { UNREACHED, OUTER, INNER } Label;

typedef struct {
    int from, to;
} Edge;

typedef struct {
    int64_t price;
    int base;       /* its vertex that is not matched within it; NONE for an unused blossom */
    int parent;     /* the blossom that holds it */
    int first;      /* a blossom's child that has the base */
    int next, prev; /* round the parent's cycle */
    Edge link;      /* to `next` */
    Label label;
    Edge entry; /* by which its tree reached it; a root's is from NONE */
    int visit;
} Node;

typedef struct {
    int count;
    int64_t *costs; /* doubled, so that every price stays whole */
    Node *nodes;

    /* For each vertex: its partner, its outermost node, and the outer vertex of least slack. */
    int *mates, *tops, *nearest;
    int *queue; /* of outer vertices whose edges are yet to be looked at */
    int queued, visits;
} Matcher;

static Edge reversed(Edge edge) {
    return (Edge){edge.to, edge.from};
}

static int64_t slack(const Matcher *m, int a, int b) {
    return m->costs[(size_t)a * (size_t)m->count + (size_t)b] - m->nodes[a].price -
           m->nodes[b].price;
}

static Node *top_of(const Matcher *m, int vertex) {
    return &m->nodes[m->tops[vertex]];
}

static bool is_outermost(const Node *node) {
    return node->base != NONE && node->parent == NONE;
}

static void set_top(Matcher *m, int node, int top, bool enqueue) {
    if (node < m->count) {
        m->tops[node] = top;
        if (enqueue)
            m->queue[m->queued++] = node;
        return;
    }
    int child = m->nodes[node].first;
    do {
        set_top(m, child, top, enqueue);
        child = m->nodes[child].next;
    } while (child != m->nodes[node].first);
}

static void reach(Matcher *m, int node, Label label, Edge entry) {
    m->nodes[node].label = label;
    m->nodes[node].entry = entry;
    if (label == OUTER)
        set_top(m, node, node, true);
}

static int tree_parent(const Matcher *m, int node) {
    int from = m->nodes[node].entry.from;
    return from == NONE ? NONE : m->tops[from];
}

/* NONE if they are in different trees. */
static int common_ancestor(Matcher *m, int a, int b) {
    m->visits++;
    for (; a != NONE; a = tree_parent(m, a))
        m->nodes[a].visit = m->visits;
    while (b != NONE && m->nodes[b].visit != m->visits)
        b = tree_parent(m, b);
    return b;
}

static void chain(Matcher *m, Edge link) {
    top_of(m, link.from)->next = m->tops[link.to];
    top_of(m, link.from)->link = link;
    top_of(m, link.to)->prev = m->tops[link.from];
}

static void shrink(Matcher *m, Edge edge, int ancestor) {
    int blossom = m->count;
    while (m->nodes[blossom].base != NONE)
        blossom++;
    for (int node = m->tops[edge.from]; node != ancestor; node = tree_parent(m, node))
        chain(m, m->nodes[node].entry);
    chain(m, edge);
    for (int node = m->tops[edge.to]; node != ancestor; node = tree_parent(m, node))
        chain(m, reversed(m->nodes[node].entry));
    m->nodes[blossom] = (Node){.base = m->nodes[ancestor].base,
                               .parent = NONE,
                               .first = ancestor,
                               .label = OUTER,
                               .entry = m->nodes[ancestor].entry};
    int child = ancestor;
    do {
        m->nodes[child].parent = blossom;
        set_top(m, child, blossom, m->nodes[child].label == INNER);
        child = m->nodes[child].next;
    } while (child != ancestor);
}

/* Matches a node's vertices among themselves, all but this one. */
static void move_base(Matcher *m, int node, int vertex) {
    if (m->nodes[node].base == vertex)
        return;
    int first = vertex;
    while (m->nodes[first].parent != node)
        first = m->nodes[first].parent;
    move_base(m, first, vertex);
    m->nodes[node].first = first;
    m->nodes[node].base = vertex;
    for (int child = m->nodes[first].next; child != first;) {
        Edge link = m->nodes[child].link;
        int partner = m->nodes[child].next;
        move_base(m, child, link.from);
        move_base(m, partner, link.to);
        m->mates[link.from] = link.to;
        m->mates[link.to] = link.from;
        child = m->nodes[partner].next;
    }
}

/* Matches an outer vertex along an edge, and flips the path from there to its root. */
static void flip_path(Matcher *m, Edge edge) {
    for (;;) {
        int inner = tree_parent(m, m->tops[edge.from]);
        move_base(m, m->tops[edge.from], edge.from);
        m->mates[edge.from] = edge.to;
        if (inner == NONE)
            return;
        edge = m->nodes[inner].entry;
        move_base(m, inner, edge.to);
        m->mates[edge.to] = edge.from;
    }
}

/* Follows a tight edge from an outer vertex. True if that ends the stage. */
static bool follow(Matcher *m, Edge edge) {
    const Node *reached = top_of(m, edge.to);
    if (reached->label == UNREACHED) {
        int mate = m->mates[reached->base];
        reach(m, m->tops[edge.to], INNER, edge);
        reach(m, m->tops[mate], OUTER, (Edge){reached->base, mate});
    } else if (reached->label == OUTER) {
        int ancestor = common_ancestor(m, m->tops[edge.from], m->tops[edge.to]);
        if (ancestor == NONE) {
            flip_path(m, edge);
            flip_path(m, reversed(edge));
            return true;
        }
        shrink(m, edge, ancestor);
    }
    return false;
}

/* Opens an inner blossom. The side of its cycle that has an even length stays in the tree. */
static void expand(Matcher *m, int blossom) {
    Node opened = m->nodes[blossom];
    m->nodes[blossom].base = NONE;
    int child = opened.first;
    do {
        m->nodes[child].parent = NONE;
        m->nodes[child].label = UNREACHED;
        set_top(m, child, child, false);
        child = m->nodes[child].next;
    } while (child != opened.first);
    bool forwards = false;
    for (; child != m->tops[opened.entry.to]; child = m->nodes[child].next)
        forwards = !forwards;
    reach(m, child, INNER, opened.entry);
    for (Label label = OUTER; child != opened.first; label = label == OUTER ? INNER : OUTER) {
        const Node *node = &m->nodes[child];
        Edge edge = forwards ? node->link : reversed(m->nodes[node->prev].link);
        child = m->tops[edge.to];
        reach(m, child, label, edge);
    }
}

static void offer(Matcher *m, int outer, int vertex) {
    int *nearest = &m->nearest[vertex];
    if (*nearest == NONE || slack(m, outer, vertex) < slack(m, *nearest, vertex))
        *nearest = outer;
}

static bool scan(Matcher *m, int outer) {
    for (int vertex = 0; vertex < m->count; vertex++) {
        if (m->tops[vertex] == m->tops[outer])
            continue;
        offer(m, outer, vertex);
        if (!slack(m, outer, vertex) && follow(m, (Edge){outer, vertex}))
            return true;
    }
    return false;
}

/* The one that was nearest may since have come into the same blossom. There is always another, as
 * trees are never fewer than two. */
static int find_nearest(Matcher *m, int vertex) {
    int *nearest = &m->nearest[vertex];
    if (m->tops[*nearest] != m->tops[vertex])
        return *nearest;
    *nearest = NONE;
    for (int other = 0; other < m->count; other++)
        if (top_of(m, other)->label == OUTER && m->tops[other] != m->tops[vertex])
            offer(m, other, vertex);
    return *nearest;
}

static void move_prices(Matcher *m, int64_t step) {
    static const int signs[] = {[OUTER] = 1, [INNER] = -1};
    for (int vertex = 0; vertex < m->count; vertex++)
        m->nodes[vertex].price += signs[top_of(m, vertex)->label] * step;
    for (Node *node = m->nodes + m->count; node < m->nodes + 2 * m->count; node++)
        if (is_outermost(node))
            node->price += signs[node->label] * step;
}

/* Moves the prices until an edge is tight or an inner blossom is free, and goes on from there. */
static bool get_unstuck(Matcher *m) {
    int64_t step = INT64_MAX;
    Edge edge = {0, 0};
    int blossom = NONE;
    for (int vertex = 0; vertex < m->count; vertex++) {
        Label label = top_of(m, vertex)->label;
        if (label == INNER)
            continue;
        int outer = find_nearest(m, vertex);
        int64_t room = slack(m, outer, vertex) / (label == OUTER ? 2 : 1);
        if (room < step) {
            step = room;
            edge = (Edge){outer, vertex};
        }
    }
    for (int each = m->count; each < 2 * m->count; each++) {
        const Node *node = &m->nodes[each];
        if (is_outermost(node) && node->label == INNER && node->price < step) {
            step = node->price;
            blossom = each;
        }
    }
    move_prices(m, step);
    if (blossom == NONE)
        return follow(m, edge);
    expand(m, blossom);
    return false;
}

static void run_stage(Matcher *m) {
    m->queued = 0;
    for (int vertex = 0; vertex < m->count; vertex++) {
        m->nearest[vertex] = NONE;
        top_of(m, vertex)->label = UNREACHED;
    }
    for (int vertex = 0; vertex < m->count; vertex++)
        if (m->mates[vertex] == NONE)
            reach(m, m->tops[vertex], OUTER, (Edge){NONE, vertex});
    for (int scanned = 0; !(scanned < m->queued ? scan(m, m->queue[scanned++]) : get_unstuck(m));)
        continue;
}

bool match_cheapest(int count, PairCost *cost, const void *context, int *partners) {
    int even = count + count % 2;
    size_t size = (size_t)even + 1;
    int *lists = calloc(4 * size, sizeof *lists);
    Matcher m = {.count = even,
                 .costs = calloc(size * size, sizeof *m.costs),
                 .nodes = calloc(2 * size, sizeof *m.nodes)};
    bool made = lists && m.costs && m.nodes;
    if (made) {
        m.mates = lists;
        m.tops = lists + size;
        m.nearest = lists + 2 * size;
        m.queue = lists + 3 * size;
        for (int a = 0; a < even; a++) {
            m.nodes[a] = (Node){.base = a, .parent = NONE};
            m.nodes[even + a].base = m.mates[a] = NONE;
            m.tops[a] = a;
            for (int b = a + 1; b < even; b++)
                m.costs[a * even + b] = m.costs[b * even + a] = 2 * cost(context, a, b);
        }
        for (int matched = 0; matched < even; matched += 2)
            run_stage(&m);
        for (int a = 0; a < count; a++)
            partners[a] = m.mates[a];
    }
    free(lists);
    free(m.costs);
    free(m.nodes);
    return made;
}
